<!-- @component The door: it carries the lock's fittings, draws its bolts and swings open. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';

  export type Fittings = Record<'panel' | 'lock' | 'plate' | 'handle', Snippet>;
</script>

<script lang="ts">
  const { isOpen, isSquat, panel, lock, plate, handle }: Fittings & Record<'isOpen' | 'isSquat', boolean> =
    $props();

  const BOLTS = ['17%', '39%', '61%', '83%'];
</script>

<div class={['door', { isOpen }]} inert={isOpen}>
  {#each BOLTS as top (top)}<span class="bolt" style:top></span>{/each}
  <div class="edge">
    {#each BOLTS as top (top)}<span class="bolt-end" style:top></span>{/each}
  </div>
  <div class={['front', { isSquat }]}>
    <div class="panel">{@render panel()}</div>
    <div class="lock">{@render lock()}</div>
    <div class="plate">{@render plate()}</div>
    <div class="handle">{@render handle()}</div>
  </div>
</div>

<style>
  .door {
    position: absolute;
    z-index: 1;
    inset: var(--wall);
    transform-origin: left;
  }
  .isOpen {
    rotate: y -77deg;
    transform-style: preserve-3d;
    transition: rotate 1s 600ms cubic-bezier(0.5, 0, 0.25, 1.1);
  }
  .front {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'panel panel' minmax(0, 31fr)
      'lock lock' minmax(0, 51fr)
      'plate handle' minmax(0, 18fr) / minmax(0, 1fr) 33%;
    gap: var(--unit) 0;
    padding: calc(3.6 * var(--unit)) calc(2.4 * var(--unit)) calc(2.4 * var(--unit));
    border: var(--outline);
    border-radius: calc(2 * var(--unit));
    background:
      linear-gradient(125deg, #0000 30%, #ffffff1c 0 43%, #0000 0 46%, #ffffff1c 0 49%, #0000 0), var(--door);
    box-shadow:
      inset 4px 4px 0 #ffffff47,
      inset -5px -5px 0 #15131a47;
  }
  /* The coachline, with a rivet in each corner. */
  .front::before {
    --rivet: radial-gradient(circle, var(--brass-light) 28%, var(--ink) 32% 46%, #0000 50%);
    --corner: calc(5 * var(--unit)) calc(5 * var(--unit)) no-repeat;
    position: absolute;
    inset: calc(2.2 * var(--unit));
    border: 2px solid var(--brass-light);
    border-radius: calc(2 * var(--unit));
    background:
      var(--rivet) 0 0 / var(--corner),
      var(--rivet) 100% 0 / var(--corner),
      var(--rivet) 0 100% / var(--corner),
      var(--rivet) 100% 100% / var(--corner);
    content: '';
  }
  .front > * {
    position: relative;
    display: grid;
    place-items: center;
  }
  .panel {
    grid-area: panel;
    margin: 0 calc(1.4 * var(--unit));
  }
  .lock {
    z-index: 1;
    grid-area: lock;
    container-type: size;
  }
  /* Above the stethoscope's tube, which crosses it on a narrow door. */
  .plate {
    z-index: 1;
    grid-area: plate;
    justify-content: end;
  }
  .handle {
    grid-area: handle;
    container-type: size;
  }
  @container room (aspect-ratio > 1.1) {
    .front {
      grid-template:
        'panel lock handle' minmax(0, 1fr)
        'plate lock handle' auto / minmax(0, 39fr) minmax(0, 45fr) minmax(0, 16fr);
      gap: calc(4 * var(--unit)) calc(1.5 * var(--unit));
      padding: calc(12 * var(--unit)) calc(4 * var(--unit));
    }
    .plate {
      justify-content: center;
    }
  }
  /* What a small phone has left above the loss panel. */
  @container room (aspect-ratio > 1) and (width < 400px) {
    .plate {
      display: none;
    }
  }
  @container room (aspect-ratio > 2.3) {
    .front {
      gap: 6px;
      padding: 3px 12px;
    }
    .panel {
      margin-top: 7px;
    }
    .plate {
      margin-bottom: 7px;
    }
  }
  .front.isSquat {
    grid-template:
      'panel panel' minmax(0, 31fr)
      'lock plate' minmax(0, 39fr)
      'lock handle' minmax(0, 30fr) / minmax(0, 1fr) 31%;
    gap: calc(2 * var(--unit)) var(--unit);
    padding: calc(3.6 * var(--unit)) calc(2.4 * var(--unit)) calc(2.4 * var(--unit));
  }
  .isSquat .plate {
    display: grid;
    container-type: size;
    justify-content: stretch;
    margin: 0;
  }
  @container room (aspect-ratio > 1.4) and (width > 400px) {
    .front.isSquat {
      grid-template:
        'panel panel lock' minmax(0, 54fr)
        'plate handle lock' minmax(0, 46fr) / minmax(0, 27fr) minmax(0, 25fr) minmax(0, 48fr);
    }
  }
  .bolt,
  .bolt-end {
    position: absolute;
    height: calc(7 * var(--unit));
    border: var(--outline);
    translate: 0 -50%;
  }
  .bolt {
    left: calc(100% - 4px);
    width: calc(var(--wall) + 4px);
    border-radius: 0 40% 40% 0;
    background: linear-gradient(var(--steel-light) 45%, var(--steel) 0);
  }
  .isOpen .bolt {
    visibility: hidden;
    translate: -100% -50%;
    transition:
      translate 200ms 300ms ease-in,
      visibility 0s 500ms;
  }
  /* The door's thickness, which shows only as it swings. */
  .edge {
    position: absolute;
    inset: 0 auto 0 100%;
    display: grid;
    justify-items: center;
    width: calc(12 * var(--unit));
    border: var(--outline);
    background: var(--halftone), linear-gradient(90deg, var(--body) 16%, var(--steel) 0);
    rotate: y 90deg;
    transform-origin: left;
  }
  .bolt-end {
    aspect-ratio: 1;
    border-radius: 50%;
    background: linear-gradient(135deg, #fff 40%, var(--steel-light) 0);
  }
</style>
