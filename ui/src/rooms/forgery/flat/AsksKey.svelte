<!-- @component The key to the marks of `Asks`. -->
<script lang="ts">
  import type { ShadowWall } from '~/bindings';
  import { t } from '~/messages';
  import { MARKS } from './marks';
  import { CELL } from './paths';
  import { READING_ORDER } from './upright';

  const { sides }: { sides: ShadowWall[] } = $props();
</script>

<p class={{ isPlain: sides.length < 3 }} aria-hidden="true">
  <span>{t.forgery.layers.neededBy}</span>
  {#each READING_ORDER.filter((side) => sides.includes(side)) as side (side)}
    <span>
      <svg viewBox="0 0 {CELL} {CELL}"><path d={MARKS[side].path} fill={MARKS[side].fill} /></svg>{t.forgery
        .walls[side]}
    </span>
  {/each}
</p>

<style>
  p {
    display: flex;
    grid-area: 2 / 1 / auto / -1;
    justify-content: center;
    gap: 0.7em;
    font-size: min(0.85rem, 3.5cqw);
    font-weight: 700;
    white-space: nowrap;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  svg {
    width: 1.4em;
    height: 1.4em;
    background: var(--teal-light);
    stroke: var(--ink);
    stroke-width: 0.6;
  }
  /* Arrows alone explain themselves. */
  @container (height < 215px) {
    .isPlain {
      display: none;
    }
  }
</style>
