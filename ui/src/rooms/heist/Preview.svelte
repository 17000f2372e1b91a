<!-- @component A level's card: a floor plan, simple enough to draw dozens at once. -->
<script lang="ts">
  import type { HeistCell, HeistPreview, HeistTile } from '~/bindings';
  import { CELL, filled, placed } from './art/shapes';
  import Thing from './art/Thing.svelte';
  import { fitsBetterTurned, Plan } from './plan';
  import { kindOf, LAYERS, watchersOf } from './watchers';

  const { preview }: { preview: HeistPreview } = $props();

  const plan = $derived(new Plan(preview.tiles, fitsBetterTurned(preview.tiles, true)));
  const watchers = $derived(watchersOf(preview.watch));
  const area = (cells: HeistCell[]) => filled(cells.map(plan.squareOf));
  const tiled = (wanted: (tile: HeistTile) => boolean) =>
    area(
      preview.tiles.flatMap((row, y) =>
        row.flatMap((tile, x): HeistCell[] => (wanted(tile) ? [[x, y]] : [])),
      ),
    );
</script>

<svg
  viewBox="0 0 {plan.columns * CELL} {plan.rows * CELL}"
  stroke="var(--ink)"
  stroke-width="2"
  stroke-linejoin="round"
>
  <path d={tiled((tile) => tile !== 'wall')} stroke-width="14" />
  <g stroke="none">
    <path d={tiled((tile) => tile !== 'wall')} fill="var(--paper)" />
    <path d={tiled((tile) => tile === 'case')} fill="#8fc6d4" />
    <path d={tiled((tile) => tile === 'exit')} fill="var(--teal)" />
    <path d={area(watchers.flatMap(({ sees }) => sees))} fill="var(--red)" opacity="0.55" />
  </g>
  {#each LAYERS as { Card }, layer (layer)}<Card {plan} watch={preview.watch} />{/each}
  {#each plan.things() as { tile, cell } (String(cell))}
    {#if tile === 'start'}
      <circle transform={placed(plan.squareOf(cell))} r="17" fill="var(--teal-light)" stroke-width="6" />
    {:else if tile !== 'case' && tile !== 'exit'}
      <g transform="{placed(plan.squareOf(cell))} scale({tile === 'door' ? 1 : 1.4})"><Thing {tile} /></g>
    {/if}
  {/each}
  {#each watchers as { kind, index, at } (kind + index)}
    {const { Mark } = $derived(kindOf(kind))}
    {#if Mark}<g transform={placed(plan.squareOf(at))}><Mark /></g>{/if}
  {/each}
</svg>
