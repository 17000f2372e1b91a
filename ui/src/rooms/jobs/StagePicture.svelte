<!-- @component A stage drawn from its facts: in pencil while it is ahead, in the act once it is next, and afterwards won. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { AttemptView, AttemptStage, GameId } from '~/bindings';
  import { t } from '~/messages';
  import type { ActProps } from './acts/act';
  import Bomb from './acts/Bomb.svelte';
  import Heist from './acts/Heist.svelte';
  import Pickpocket from './acts/Pickpocket.svelte';
  import Safe from './acts/Safe.svelte';
  import Shadow from './acts/Shadow.svelte';
  import { placeOf } from './art';
  import Backdrop from './Backdrop.svelte';

  const { file, stage, index }: { file: AttemptView; stage: AttemptStage; index: number } = $props();

  /** The part of the act that is in the picture, and how the backdrop is seen. */
  type Shot = [viewBox: string, zoom: number, tilt: number];
  const WIDE: Shot = ['-186 -228 372 246', 1, 0];
  const ACTS: Record<GameId, { Act: Component<ActProps>; doing: Shot; won: Shot }> = {
    pickpocket: {
      Act: Pickpocket,
      doing: ['-176 -236 320 214', 1.15, 0],
      won: ['-160 -232 330 226', 1.22, -4],
    },
    heist: { Act: Heist, doing: WIDE, won: ['-186 -228 376 246', 1.22, 4] },
    safe: { Act: Safe, doing: ['-116 -208 280 216', 1.1, 0], won: WIDE },
    bomb: { Act: Bomb, doing: ['-160 -196 312 196', 1.25, -6], won: ['-170 -200 330 218', 1, 0] },
    shadow: { Act: Shadow, doing: ['-166 -224 352 232', 1.05, 0], won: WIDE },
  };

  const moment = $derived(stage.result ? 'won' : 'doing');
  const { Act } = $derived(ACTS[stage.game]);
  const [viewBox, zoom, tilt] = $derived(ACTS[stage.game][moment]);
  const handed = $derived(file.handovers.filter(({ to }) => to === index).map(({ thing }) => thing));
</script>

<div class={{ isPencilled: !stage.edge }}>
  <Backdrop place={placeOf(stage)} {zoom} {tilt} />
  <svg
    {viewBox}
    preserveAspectRatio="xMidYMax meet"
    role="img"
    aria-label={t.comic[stage.game][moment].picture}
  >
    <g transform="rotate({tilt / 2})">
      <Act {stage} isWon={moment === 'won'} {handed} />
    </g>
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: min(var(--touch) * 4.8, 44vh);
  }
  svg {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: calc(100% - 14px);
    overflow: visible;
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
    filter: drop-shadow(1.5px 0 0 var(--paper-light)) drop-shadow(-1.5px -1px 0 var(--paper-light));
  }
  /* Overexposed, every colour turns white and only the ink is left, as grey. */
  .isPencilled > svg {
    filter: grayscale(1) brightness(4.2) sepia(0.25);
  }
  .isPencilled > :global(img) {
    opacity: 0.3;
    filter: grayscale(1) brightness(5);
  }
</style>
