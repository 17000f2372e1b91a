<!-- @component The mark walking down the street, with their suspicion and the way left to the tram. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import StarOff from '@lucide/svelte/icons/star-off';
  import type { PickpocketScene, PickpocketView } from '~/bindings';
  import { t } from '~/messages';
  import { settings } from '~/state/settings.svelte';
  import Mark from './art/Mark.svelte';
  import { moodOf } from './art/mood';
  import Street from './art/Street.svelte';
  import Tram from './art/Tram.svelte';
  import Pavement from './forks/Pavement.svelte';
  import Scales from './swap/Scales.svelte';

  const { scene, view }: { scene: PickpocketScene; view: PickpocketView } = $props();

  const text = t.pickpocket;
  const { gaze, suspicion, phase, unnoticed, calming } = $derived(view);
  const pocket = $derived(scene.pockets[view.pocket]);
  const decoy = $derived(view.balance && pocket?.swap?.decoys[view.balance.chosen]);
  const isFoundOut = $derived(phase === 'caught' || phase === 'checked');
  const mood = $derived(moodOf(suspicion));
  const stride = $derived(settings.isCalm ? 0 : view.stride);
  const swing = $derived(Math.sin((stride / 2048) * Math.PI));
  const walked = $derived(Math.round(200 - (200 * view.millisLeft) / scene.walkMillis) / 2);
  const says = $derived(isFoundOut ? text.says.caught : gaze !== 'ahead' && text.says[gaze]);
</script>

<section class="paper" aria-label={text.marks[scene.mark]}>
  <div class="view">
    <Street distance={stride / 40} />
    <div
      class={['mark', { isBesideScales: decoy }]}
      style:transform="translateY({swing ** 2 * 3}%) rotate({swing * 1.5}deg)"
    >
      <Mark mark={scene.mark} {mood} gaze={isFoundOut ? 'looking' : gaze} />
    </div>
    {#if says}<p class="title bubble">{says}</p>{/if}
    <div class="tram" style:translate="{Math.min((100 - walked) * 4, 105)}% 0"><Tram /></div>
    {#if pocket?.forks && view.street}<Pavement forks={pocket.forks} street={view.street} />{/if}
    {#if pocket && decoy && view.balance}<Scales
        tilt={view.balance.tilt}
        item={pocket.item}
        decoy={decoy.kind}
      />{/if}
  </div>
  <div class="gauge">
    <span class="title" aria-hidden="true">{text.suspicion}</span>
    <div class="meter" role="meter" aria-label={text.suspicion} aria-valuenow={suspicion}>
      <div class={['level', { calming }]} style:clip-path="inset(0 {100 - suspicion}% 0 0)"></div>
      <div class={['notch', { unnoticed }]} style:left="{scene.notch}%">
        {#if unnoticed}<Star size={22} aria-hidden="true" />{:else}<StarOff
            size={22}
            aria-hidden="true"
          />{/if}
      </div>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-area: street;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .view {
    position: relative;
    overflow: hidden;
    container-type: size;
    border-bottom: var(--outline);
  }
  .mark {
    position: absolute;
    bottom: -1px;
    left: 50%;
    height: min(100cqh, 86cqw);
    aspect-ratio: 240 / 250;
    translate: -50% 0;
    transform-origin: bottom;
    will-change: transform;
  }
  .isBesideScales {
    left: 42%;
  }
  .tram {
    position: absolute;
    right: 0;
    bottom: 0;
    height: min(62cqh, 30cqw);
  }
  .bubble {
    position: absolute;
    top: 8%;
    left: 3%;
    padding: 0.35em 0.55em;
    border: var(--outline);
    border-radius: 1em 1em 0;
    background: var(--paper-light);
    font-size: min(9cqw, 42cqh, 3.5rem);
    rotate: -6deg;
  }
  .gauge {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 8px;
    font-size: min(1.1rem, 6vmin);
  }
  .meter {
    position: relative;
    flex: 1;
    height: calc(0.42 * var(--touch));
    border: var(--outline);
    background: var(--halftone), var(--paper-light);
  }
  .level {
    height: 100%;
    background: repeating-linear-gradient(115deg, var(--red) 0 9px, var(--red-dark) 9px 14px);
  }
  .calming {
    background: var(--teal);
  }
  .notch {
    position: absolute;
    top: 50%;
    display: flex;
    translate: -50% -50%;
  }
  .notch :global(svg) {
    fill: var(--paper);
  }
  .unnoticed :global(svg) {
    fill: var(--gold);
  }
</style>
