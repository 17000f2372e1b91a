<!-- @component A prize in a blaze of gold on its plinth, or the decoy or calling card that is left in its place. -->
<script lang="ts">
  import type { Prize } from '~/bindings';
  import { stageInPlay } from '~/play/stage';
  import Decoy from '~/play/Decoy.svelte';
  import Goods from '~/shared/jobs/Goods.svelte';

  const { prize, isTaken = false }: { prize: Prize; isTaken?: boolean } = $props();
  const stage = stageInPlay();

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
{#if isTaken && stage?.decoy}
  <svg x="-19" y="-25" width="38" height="38" data-decoy><Decoy design={stage.decoy} /></svg>
{:else if isTaken}
  <path d="m-5 6 9-1 1 6-9 1z" fill="white" stroke-width="1" />
{:else}
  <g transform="translate(0 -6)" data-prize={prize}><Goods goods={stage?.goods} {prize} size={40} /></g>
{/if}
