<!-- @component The victory scene, seen from inside the safe: the door swings, and the goods glow on the alias's face. -->
<script lang="ts">
  import type { SafeLoot } from '~/bindings';
  import { t } from '~/messages';
  import Hero from '~/play/ending/Hero.svelte';
  import type { Reaction } from '~/play/ending/reaction.svelte';
  import Vignette from '~/play/ending/Vignette.svelte';
  import { stageInPlay } from '~/play/stage';
  import Goods from '~/shared/jobs/Goods.svelte';
  import Loot from './art/Loot.svelte';
  import { brass, steel } from './art/paints';
  import { band, times } from './art/shapes';

  const { loot, reaction }: { loot: SafeLoot; reaction: Reaction } = $props();
  const stage = stageInPlay();

  const RAYS = times(12)
    .map((ray) => band(1, 400, ray * 30, ray * 30 + 15))
    .join('');
</script>

<Vignette word={t.safe.words.admired}>
  <g transform="translate(92 130)" stroke="none">
    <g class="glow">
      <circle r="400" fill="var(--gold)" />
      <path class="rays" d={RAYS} fill="var(--caption)" />
    </g>
  </g>
  <g transform="translate(132 18) scale(1.66)"><Hero {reaction} /></g>
  <g class="glow" fill="var(--caption)" fill-opacity="0.2" stroke="none">
    <circle cx="92" cy="130" r="150" />
    <circle cx="92" cy="130" r="118" />
  </g>
  <g class="leaf">
    <path d="M14-110h292v290H14z" fill={steel.mid} />
    <path d="M14 50h250M14 95h250M14 140h250" stroke-width="15" />
    <path d="M14 50h250M14 95h250M14 140h250" stroke={steel.light} stroke-width="9" />
    <circle cx="170" cy="95" r="52" fill={brass.mid} />
    <path class="cog" d="M130 95h80m-40-40v80m-28-68 56 56m0-56-56 56" stroke-width="6" />
    <circle cx="170" cy="95" r="14" fill={brass.light} />
  </g>
  <path d="M-400-300H720V210H-400zM14-110v290h292v-290z" fill="var(--night-dark)" fill-rule="evenodd" />
  <path d="M14 180h292l90 30H-76z" fill="#3a2417" />
  <g transform="translate(88 138)">
    <g class="goods">
      {#if stage}
        <Goods goods={stage.goods} prize={stage.prize} size={116} />
      {:else}
        <g transform="scale(0.68)"><Loot {loot} /></g>
      {/if}
    </g>
  </g>
</Vignette>

<style>
  .cog {
    transform-origin: 170px 95px;
    animation: unwind 400ms ease-in-out;
  }
  .leaf {
    transform: scaleX(0.04);
    transform-origin: 306px 0;
    animation: swing 600ms 350ms ease-in-out backwards;
  }
  .glow {
    animation: glow 400ms 700ms backwards;
  }
  .rays {
    animation: unwind 2s ease-out;
  }
  .goods {
    animation: hop 450ms 950ms ease-in-out;
  }
  @keyframes unwind {
    from {
      rotate: -70deg;
    }
  }
  @keyframes swing {
    from {
      transform: none;
    }
  }
  @keyframes glow {
    from {
      opacity: 0;
    }
  }
  @keyframes hop {
    45% {
      scale: 1.15;
      translate: 0 -10px;
    }
  }
</style>
