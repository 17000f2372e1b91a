<!-- @component An alarm bell on its bracket. -->
<script lang="ts">
  const { isRinging = false }: { isRinging?: boolean } = $props();
</script>

<rect x="-8" y="-19" width="16" height="6" rx="2" fill="#8d97ab" stroke-width="1.6" />
{#if isRinging}
  <path
    d="M-17-12q-4 6-3 12m-2-15q-5 8-4 16M17-12q4 6 3 12m2-15q5 8 4 16"
    fill="none"
    stroke="var(--paper-light)"
  />
{/if}
<g transform="translate(0 -15)">
  <g class={{ isRinging }}>
    <circle cy="24" r="4" fill="#dfe3ea" stroke-width="1.6" />
    <path d="M0 1C13 1 8 15 15 20v3h-30v-3C-8 15-13 1 0 1z" fill="#e8483a" />
    <path d="M-13 19h26" stroke-width="1.3" />
    <path d="M-6.5 14q0-8 4-9" fill="none" stroke="white" />
  </g>
</g>

<style>
  .isRinging {
    animation: swing 200ms steps(3, jump-none) var(--loops, infinite) alternate;
  }
  @keyframes swing {
    from {
      rotate: -16deg;
    }
    to {
      rotate: 16deg;
    }
  }
</style>
