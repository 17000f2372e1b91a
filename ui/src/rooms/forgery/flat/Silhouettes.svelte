<!-- @component A level's targets under their spotlights, as its thumbnail. -->
<script lang="ts">
  import type { ShadowPreview } from '~/bindings';
  import { CELL, pathsByKind } from './paths';

  const { walls }: Pick<ShadowPreview, 'walls'> = $props();

  /** The middle and radius of the light on the right wall, the left wall and the floor. */
  const SPOTS = {
    two: [
      { x: 58.5, y: 24, r: 21.5 },
      { x: 21.5, y: 37, r: 21.5 },
    ],
    three: [
      { x: 61, y: 40.5, r: 18.5 },
      { x: 19, y: 40.5, r: 18.5 },
      { x: 42, y: 16.5, r: 16 },
    ],
  };

  const spots = $derived(
    SPOTS[walls.length > 2 ? 'three' : 'two'].map((spot, index) => {
      const rows = walls[index] ?? [];
      const [width, height] = [rows[0]?.length ?? 1, rows.length];
      const scale = (spot.r * 1.9) / Math.hypot(width, height);
      return {
        ...spot,
        path: pathsByKind(width, height, (column, row) => rows[row]?.[column]).get('X'),
        place: `translate(${spot.x - (width * scale) / 2} ${spot.y - (height * scale) / 2}) scale(${scale / CELL})`,
      };
    }),
  );
</script>

<svg viewBox="0 0 80 60" aria-hidden="true">
  {#each spots as { x, y, r }, index (index)}
    <circle
      cx={x}
      cy={y}
      {r}
      fill={index === 2 ? 'var(--paper-dark)' : 'var(--paper)'}
      stroke="var(--gold)"
    />
  {/each}
  {#each spots as { path, place }, index (index)}
    <path d={path} transform={place} fill="var(--ink)" />
  {/each}
</svg>
