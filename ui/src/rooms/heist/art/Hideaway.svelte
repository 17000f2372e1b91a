<!-- @component A potted palm to hide behind. Eyes look out of it while it is in use. -->
<script lang="ts">
  const { isUsed = false }: { isUsed?: boolean } = $props();
  const FRONDS = [-100, 100, -65, 65, -32, 32, 0];
</script>

<ellipse cy="15" rx="14" ry="4.5" fill="var(--ink)" stroke="none" opacity="0.3" />
<path d="M-10 4h20L7 17H-7z" fill="#b9734a" stroke-width="1.8" />
{#each FRONDS as degrees, index (degrees)}
  <path
    d="M0 0Q-12-13 0-{Math.abs(degrees) > 90 ? 19 : 24} 12-13 0 0z"
    transform="translate(0 3) rotate({degrees})"
    fill={index % 4 < 2 ? '#3f8f52' : '#62b063'}
    stroke-width="1.5"
  />
{/each}
{#if isUsed}
  <rect x="-11" y="-12" width="22" height="10" rx="5" fill="var(--ink)" />
  <path d="M-6-7h2m8 0h2" stroke="white" stroke-width="4.5" />
{/if}
