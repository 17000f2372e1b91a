<!-- @component A level's card: its floor plan in its setting, simple enough to draw dozens at once. -->
<script lang="ts">
  import type { HeistCell, HeistPreview, HeistTile } from '~/bindings';
  import Backdrop from './art/Backdrop.svelte';
  import { FACE_TOP, survey } from './art/building';
  import Exterior from './art/Exterior.svelte';
  import { PLAIN_LOOK, SETTINGS } from './art/settings';
  import { banded, CELL, placed } from './art/shapes';
  import Thing from './art/Thing.svelte';
  import { fitsBetterTurned, Plan } from './plan';
  import { kindOf, LAYERS, watchersOf } from './watchers';

  const { preview }: { preview: HeistPreview } = $props();

  /** Room for the roof and the front. */
  const MARGIN = { top: 56, side: 20 };

  const plan = $derived(new Plan(preview.tiles, fitsBetterTurned(preview.tiles, true)));
  const width = $derived(plan.columns * CELL + 2 * MARGIN.side);
  const height = $derived(plan.rows * CELL + MARGIN.top + MARGIN.side);
  const watchers = $derived(watchersOf(preview.watch));
  const look = $derived(preview.look ?? PLAIN_LOOK);
  const { setting } = $derived(look);
  const { colours } = $derived(SETTINGS[setting]);
  const { floor, faces } = $derived(survey(plan));
  const area = (cells: HeistCell[]) => banded(cells.map(plan.squareOf));
  const tiled = (wanted: HeistTile) => area(plan.cellsOf(wanted));
</script>

<div data-setting={setting}>
  <Backdrop {setting} scale={0.35} />
  <svg
    viewBox="{-MARGIN.side} {-MARGIN.top} {width} {height}"
    stroke="var(--ink)"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <Exterior {setting} walls={plan} />
    <path d={banded(floor) + banded(faces, FACE_TOP)} stroke={colours.trim} stroke-width="12" />
    <g stroke="none">
      <path d={banded(faces, FACE_TOP)} fill={colours.face} />
      <path d={banded(floor)} fill={colours.floor} />
      <path d={tiled('case')} fill="#8fc6d4" />
      <path d={tiled('exit')} fill="var(--teal)" />
      <path d={area(watchers.flatMap(({ sees }) => sees))} fill="var(--red)" opacity="0.55" />
    </g>
    {#each LAYERS as { Card }, layer (layer)}<Card {plan} watch={preview.watch} />{/each}
    {#each plan.things() as { tile, cell } (String(cell))}
      {#if tile === 'start' || tile === 'partner'}
        <circle transform={placed(plan.squareOf(cell))} r="17" fill="var(--teal-light)" stroke-width="6" />
      {:else if tile !== 'case' && tile !== 'exit'}
        <g transform="{placed(plan.squareOf(cell))} scale({tile === 'door' ? 1 : 1.4})">
          <Thing {tile} {look} />
        </g>
      {/if}
    {/each}
    {#each watchers as { kind, index, at } (kind + index)}
      {const { Mark } = $derived(kindOf(kind))}
      {#if Mark}<g transform={placed(plan.squareOf(at))}><Mark /></g>{/if}
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
  }
  div,
  svg {
    width: 100%;
    height: 100%;
  }
  svg {
    position: absolute;
    inset: 0;
  }
</style>
