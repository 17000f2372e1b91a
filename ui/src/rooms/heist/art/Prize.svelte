<!-- @component A prize in a blaze of gold on its plinth, or the calling card that is left in its place. -->
<script lang="ts">
  import type { Prize } from '~/bindings';
  import { prizeUrl } from '~/shared/prizes';

  const { prize, isTaken = false }: { prize: Prize; isTaken?: boolean } = $props();

  const RAYS = 12;
  const BLAZE = Array.from({ length: 2 * RAYS }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / RAYS, index % 2 ? 18 : 25];
    return [reach * Math.sin(angle), reach * Math.cos(angle) - 6];
  }).join(' ');
</script>

{#if !isTaken}
  <polygon points={BLAZE} fill="var(--caption)" stroke="var(--gold)" stroke-width="1.5" />
  <circle cy="-6" r="14" fill="var(--paper-light)" stroke="none" opacity="0.7" />
{/if}
<path d="M-14 9v6q14 7 28 0V9z" fill="var(--paper-light)" stroke-width="1.8" />
<ellipse cy="9" rx="14" ry="5" fill="#6b4f7d" stroke-width="1.8" />
{#if isTaken}
  <path d="m-5 6 9-1 1 6-9 1z" fill="white" stroke-width="1" />
{:else}
  <image href={prizeUrl(prize)} x="-20" y="-26" width="40" height="40" data-prize={prize} />
{/if}
