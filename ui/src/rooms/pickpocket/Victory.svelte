<!-- @component The victory scene: the mark strolls off whistling, and the alias fans out what was lifted. -->
<script lang="ts">
  import type { PickpocketScene, PickpocketView } from '~/bindings';
  import { t } from '~/messages';
  import Hero from '~/play/ending/Hero.svelte';
  import type { Reaction } from '~/play/ending/reaction.svelte';
  import Vignette from '~/play/ending/Vignette.svelte';
  import Item from './art/Item.svelte';
  import Mark from './art/Mark.svelte';
  import Street from './art/Street.svelte';

  const { scene, view, reaction }: { scene: PickpocketScene; view: PickpocketView; reaction: Reaction } =
    $props();

  /** In degrees: between two things, and across all of them. */
  const FAN = { step: 44, widest: 96 };

  const lifted = $derived(scene.pockets.slice(0, view.taken));
  const step = $derived(Math.min(FAN.step, FAN.widest / Math.max(lifted.length - 1, 1)));
</script>

<Vignette word={t.pickpocket.words.strolled}>
  {#snippet backdrop()}<Street distance={view.stride / 40} />{/snippet}
  <path d="M-400-300H720V210H-400z" fill="var(--night)" fill-opacity="0.45" stroke="none" />
  <g class="stroll">
    <g class="bob">
      <svg x="236" y="116" width="84" height="88" overflow="visible">
        <Mark mark={scene.mark} mood="carefree" gaze="ahead" />
      </svg>
    </g>
  </g>
  <g class="rise">
    <g transform="translate(-10 60) scale(1.45)"><Hero {reaction} /></g>
    <g transform="translate(176 172)">
      {#each lifted as { item }, index (index)}
        <g class="fan" style:rotate="{(index - (lifted.length - 1) / 2) * step}deg">
          <g transform="translate(0 -62) scale({lifted.length > 1 ? 0.6 : 0.85})">
            <circle r="54" fill="var(--caption)" stroke-width="4" />
            <Item {item} />
          </g>
        </g>
      {/each}
      <path d="M-15 14h30l4 24h-38z" fill="var(--night)" />
      <path
        d="M-13 14q-12-8-14-22 5-6 13 4l-2-20q5-7 9 0l3 12 1-17q5-6 9 0v17l5-13q6-4 8 3L15 14z"
        fill="white"
        stroke-width="2.5"
      />
    </g>
  </g>
</Vignette>

<style>
  .stroll {
    transform-origin: 278px 204px;
    animation: stroll 1900ms ease-out;
  }
  .bob {
    transform-origin: 278px 204px;
    animation: bob 380ms 5 ease-in-out;
  }
  .rise {
    animation: rise 350ms 400ms ease-out backwards;
  }
  .fan {
    animation: fan 400ms 800ms cubic-bezier(0.2, 1.6, 0.5, 1) backwards;
  }
  @keyframes stroll {
    from {
      scale: 2.1;
      translate: -130px;
    }
  }
  @keyframes bob {
    50% {
      rotate: 3deg;
      translate: 0 3px;
    }
  }
  @keyframes rise {
    from {
      translate: 0 150px;
    }
  }
  @keyframes fan {
    from {
      rotate: 0deg;
      scale: 0;
    }
  }
</style>
