<!-- @component A hint's flag. It stands over the figures, since the place may be the thief's own. -->
<script lang="ts">
  import type { Point } from '~/gestures';
  import Piece from './Piece.svelte';

  const { square }: { square: Point } = $props();
</script>

<Piece name="waypoint" {square}>
  <path d="M15 17V-26" stroke-width="6" />
  <path d="M15 17V-26" stroke="var(--paper-light)" stroke-width="2" />
  <path d="M15-28q9-3 22 0l-6 8 6 8q-13-3-22 0z" fill="var(--gold)" stroke-width="2.5" />
</Piece>
