<!-- @component The walls drawn flat: the stage's stand-in without WebGL. -->
<script lang="ts">
  import { t } from '~/messages';
  import type { Editor } from '../model/editor.svelte';
  import Shades from './Shades.svelte';
  import { CELL } from './paths';
  import { READING_ORDER, upright } from './upright';

  const { editor }: { editor: Editor } = $props();

  const walls = $derived.by(() => {
    const { walls, sides, revision } = editor.build;
    const shown = READING_ORDER.filter((side) => sides.includes(side));
    return shown.map((side) => ({ revision, wall: walls[side], shadeAt: upright(walls[side]) }));
  });
</script>

<div class="walls">
  {#each walls as { wall, shadeAt } (wall.side)}
    {const [width, height] = $derived([wall.width * CELL, wall.height * CELL])}
    <figure>
      <svg viewBox="-3 -3 {width + 6} {height + 6}" aria-hidden="true">
        <rect x="-2" y="-2" width={width + 4} height={height + 4} fill="var(--paper)" stroke="var(--ink)" />
        <Shades columns={wall.width} rows={wall.height} {shadeAt} />
        {#if wall.side !== 'floor'}
          <rect
            class="layer"
            x="-1.5"
            y={height - (editor.layer + 1) * CELL}
            width={width + 3}
            height={CELL}
          />
        {/if}
      </svg>
      <figcaption>{t.forgery.walls[wall.side]}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .walls {
    position: absolute;
    inset: 10px 12px min(3.2rem, 30%);
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: center;
  }
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    max-width: 26rem;
    max-height: 100%;
    margin: 0;
  }
  svg {
    min-height: 0;
  }
  figcaption {
    color: var(--paper);
    font-size: 0.85rem;
    text-align: center;
  }
  .layer {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
  }
</style>
