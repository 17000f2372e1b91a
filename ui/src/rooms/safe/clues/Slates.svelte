<!-- @component A slate for each wheel: where it stands, the number pencilled in for it, and its notches. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { SafeScene, SafeView } from '~/bindings';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import { t } from '~/messages';
  import { numberAt, times } from '../art/shapes';
  import { wheelInHand } from '../coach';
  import Lamp from '../Lamp.svelte';
  import { noteText, twoDigits } from './words';

  interface Props {
    scene: SafeScene;
    view: SafeView;
    /** The wheel that a hint refers to. */
    marked?: number;
    hasGhost: boolean;
    onopen?: (wheel: number) => void;
  }

  const { scene, view, marked, hasGhost, onopen }: Props = $props();
  const { set, clockwise } = $derived(view);
  const inHand = $derived(wheelInHand(view));
  const id = $props.id();
</script>

<div class="slates">
  {#each view.notes ?? [] as note, wheel (wheel)}
    {const stands = $derived(numberAt(view.wheels[wheel]?.position ?? 0, scene.turn))}
    <button
      type="button"
      class={{ isMarked: wheel === marked }}
      aria-label={t.safeClues.wheel.name({ wheel: wheel + 1 })}
      aria-describedby="{id}-{wheel}"
      disabled={!onopen}
      onclick={() => onopen?.(wheel)}
    >
      <span class="head">
        <svg viewBox="-22 -22 48 44" aria-hidden="true"><Lamp {wheel} {set} {inHand} {clockwise} /></svg>
        <b>{twoDigits(stands)}</b>
      </span>
      <span class="pencil">
        {#if note.pencil === null}<Pencil size="0.7em" aria-hidden="true" />{:else}{twoDigits(
            note.pencil,
          )}{/if}
      </span>
      <span class={['notches', { isDrilled: note.isDrilled }]}>
        {#each note.heard as number (number)}<span>{twoDigits(number)}</span>{/each}
        {#each times(note.unheard) as blank (blank)}<span class="hole"></span>{/each}
      </span>
      <span id="{id}-{wheel}" hidden>{noteText(note, stands)}</span>
      {#if hasGhost && wheel === marked}<span class="ghost">
          <GhostFinger path={[{ x: 40, y: 24 }]} />
        </span>{/if}
    </button>
  {/each}
</div>

<style>
  .slates {
    position: absolute;
    z-index: 2;
    inset: 0;
    container-type: size;
    display: flex;
    justify-content: center;
    gap: 3px;
  }
  button {
    position: relative;
    display: grid;
    flex: 0 1 140cqh;
    grid-template: 34% minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 44px;
    min-height: 44px;
    border: var(--outline);
    border-radius: 8px;
    background: var(--paper-light);
    box-shadow: 2px 3px 0 var(--ink);
    color: var(--ink);
    font-size: clamp(12px, min(14cqh, 4.4cqw), 1.2rem);
    line-height: 1.15;
    will-change: transform;
  }
  button:focus-visible,
  .isMarked {
    outline: 3px dashed var(--caption);
    outline-offset: 0;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 4px 4px 0 0;
    background: var(--night-dark);
    color: var(--paper-light);
  }
  .head svg {
    flex: 0 1 auto;
    min-width: 0;
    height: 100%;
    overflow: visible;
  }
  b {
    padding-right: 0.2em;
    font-size: 1.2em;
    font-variant-numeric: tabular-nums;
  }
  .pencil {
    display: grid;
    place-content: center;
    font-size: 2.1em;
    font-weight: 700;
  }
  /* Bare steel, until it is drilled. */
  .notches {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    column-gap: 0.15em;
    min-height: 1.5em;
    border-top: 2px solid var(--ink);
    border-radius: 0 0 4px 4px;
    background: repeating-linear-gradient(135deg, var(--steel) 0 4px, var(--steel-light) 0 8px);
    font-weight: 700;
    letter-spacing: -0.04em;
  }
  .isDrilled {
    background: var(--teal-light);
  }
  .hole {
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
    background: var(--ink);
  }
  .ghost {
    position: absolute;
    z-index: 1;
    inset: 30% auto auto calc(50% - 30px);
    width: 110px;
    height: 110px;
    pointer-events: none;
  }
  /* What a small phone has left above the loss panel. */
  @container (height < 56px) {
    button {
      grid-template-rows: 40% minmax(0, 1fr);
      font-size: 10px;
    }
    .notches {
      display: none;
    }
  }
</style>
