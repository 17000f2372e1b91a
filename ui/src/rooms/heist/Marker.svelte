<!-- @component Points out one square: a cursor, a coin's target or a fault. -->
<script lang="ts">
  import type { Point } from '~/gestures';
  import { placed } from './art/shapes';

  const { square, colour = 'var(--paper-light)' }: { square: Point; colour?: string } = $props();
  const CORNERS = 'M-21-10v-11h11M10-21h11v11M21 10v11H10M-10 21h-11V10';
</script>

<g class="marker" transform={placed(square)} fill="none">
  <path d={CORNERS} stroke-width="8" />
  <path d={CORNERS} stroke={colour} stroke-width="4" />
</g>
