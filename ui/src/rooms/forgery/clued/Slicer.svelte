<!-- @component Chooses the way to slice and the layer. Each rung shows whether its layer is finished or broken. -->
<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Rotate from '@lucide/svelte/icons/rotate-3d';
  import type { ShadowLineState } from '~/bindings';
  import { gestures, type Point } from '~/gestures';
  import Button from '~/kit/Button.svelte';
  import { STEPS } from '~/kit/keys';
  import { t } from '~/messages';
  import type { Controls } from './controls.svelte';
  import { axisOf, footOf } from './lines';

  /** A rung takes the last of these that a line in its layer has. */
  const URGENCY = ['done', 'open', 'ready', 'broken'];

  const { controls }: { controls: Controls } = $props();
  const text = t.clued.slicer;
  let width = $state(1);

  const rungs = $derived.by(() => {
    const { axis } = controls.plane;
    const states = Array<ShadowLineState>(controls.layers).fill('done');
    for (const line of controls.sheet.lines) {
      const layer = footOf(line)[axis];
      if (axisOf(line.wall) !== axis && URGENCY.indexOf(line.state) > URGENCY.indexOf(states[layer] ?? ''))
        states[layer] = line.state;
    }
    return states;
  });

  const slide = ({ x }: Point) => controls.open(Math.floor((x / width) * controls.layers));

  function onkeydown(event: KeyboardEvent) {
    const step = event.key.startsWith('Arrow') && STEPS[event.key.toLowerCase()];
    if (!step) return;
    event.preventDefault();
    controls.open(controls.layer + step.x - step.y);
  }
</script>

<div class="slicer">
  <Button
    label={text.sides[controls.plane.axis]}
    aria-label={text.turn({ side: text.sides[controls.plane.axis] })}
    icon={Rotate}
    stacked
    onclick={() => controls.turn()}
  />
  <div
    class="rungs title"
    role="slider"
    tabindex="0"
    aria-label={text.layer}
    aria-valuemin={1}
    aria-valuemax={controls.layers}
    aria-valuenow={controls.layer + 1}
    aria-valuetext={text.which({
      layer: controls.layer + 1,
      of: controls.layers,
      state: rungs[controls.layer] ?? 'open',
    })}
    bind:clientWidth={width}
    {onkeydown}
    {@attach gestures({ press: slide, drag: slide }, { slop: 0 })}
  >
    {#each rungs as state, layer (layer)}
      <span class={[state, { isOpen: layer === controls.layer }]}>{layer + 1}</span>
    {/each}
  </div>
  {#if controls.hasStage && !controls.session.isReplay}
    <Button
      label={controls.showsFlat ? text.solid : text.flat}
      icon={controls.showsFlat ? Box : Grid}
      stacked
      onclick={() => (controls.showsFlat = !controls.showsFlat)}
    />
  {/if}
</div>

<style>
  .slicer {
    display: flex;
    grid-area: slicer;
    gap: 6px;
    padding: 3px 6px 5px 3px;
    background: var(--night-light);
  }
  .slicer :global(button.stacked) {
    padding: 0 2px;
    font-size: min(0.85rem, var(--touch) / 3.6);
  }
  .rungs {
    display: flex;
    flex: 1;
    min-width: 0;
    font-size: min(1.1rem, var(--touch) / 2.8);
    cursor: pointer;
  }
  span {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-width: 0;
    margin: 7px -1px 5px;
    border: 2px solid var(--ink);
    background: var(--paper);
    color: var(--ink);
    letter-spacing: 0;
    white-space: nowrap;
  }
  .done {
    background: var(--night);
    color: var(--paper-dark);
    text-decoration: line-through;
  }
  .ready::after {
    position: absolute;
    top: -5px;
    width: 9px;
    height: 9px;
    border: 1.5px solid var(--ink);
    background: var(--gold);
    content: '';
    rotate: 45deg;
  }
  .broken::after {
    content: '!';
  }
  .isOpen {
    z-index: 1;
    margin-block: 0 -2px;
    border-width: 3px;
    border-radius: 4px;
    background: var(--teal-light);
    color: var(--ink);
  }
  .broken {
    background: var(--red);
    color: white;
  }
</style>
