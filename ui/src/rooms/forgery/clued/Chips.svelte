<!-- @component A layer over a board, in which chips fly from the cells that were just emptied. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Point } from '~/gestures';
  import { settings } from '~/state/settings.svelte';
  import type { Vec3 } from '../model/grid';
  import type { Controls } from './controls.svelte';

  const MOST_CHIPS = 24;
  const CHIPS_A_CELL = 5;

  /** `placeOf` gives nothing for a cell that is out of sight. `side` is a cell's, in pixels. */
  const {
    controls,
    placeOf,
    side,
  }: { controls: Controls; placeOf: (cell: Vec3) => Point | undefined; side: number } = $props();

  const spread = (reach: number) => (Math.random() * 2 - 1) * reach;

  function fly(layer: HTMLElement, { x, y }: Point) {
    const chip = layer.appendChild(document.createElement('i'));
    const [aside, spin, scale] = [spread(side * 1.7), spread(400), (side / 60) * (1 + spread(0.5))];
    const at = (share: number, drop: number) =>
      `translate(${x + aside * share}px, ${y + drop * side}px) rotate(${spin * share}deg) scale(${scale})`;
    const frames = [
      { transform: at(0, 0), easing: 'ease-out' },
      { transform: at(0.4, spread(0.5) - 0.8), opacity: 1, offset: 0.35, easing: 'ease-in' },
      { transform: at(1, 2), opacity: 0 },
    ];
    chip.animate(frames, 520 + spread(100)).onfinish = () => chip.remove();
  }

  function scatter(layer: HTMLElement, cells: Vec3[]) {
    const places =
      settings.isCalm || controls.sheet.isGlass ? [] : cells.flatMap((cell) => placeOf(cell) ?? []);
    const count = Math.min(places.length * CHIPS_A_CELL, MOST_CHIPS);
    for (let chip = 0; chip < count; chip++) {
      const place = places[Math.floor((chip * places.length) / count)];
      if (place) fly(layer, place);
    }
  }

  /** Chips that fell before this view was opened do not fly again. */
  const fallen = untrack(() => controls.removed);
</script>

<div
  {@attach (layer) => {
    const cells = controls.removed;
    if (cells !== fallen) untrack(() => scatter(layer, cells));
  }}
></div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  div :global(i) {
    position: absolute;
    top: -9px;
    left: -11px;
    width: 22px;
    height: 18px;
    border: 3px solid var(--ink);
    border-radius: 70% 10% 50% 0;
    background: linear-gradient(140deg, var(--paper-light) 55%, #a9a4b8 0);
  }
</style>
