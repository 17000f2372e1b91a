<!-- @component The badges in the corner of every switch, and of all that is wired. -->
<script lang="ts">
  import CircuitBadge from './art/CircuitBadge.svelte';
  import { circuitsOf, isLive } from './circuits';
  import Piece from './Piece.svelte';
  import { watchersOf } from './watchers';
  import type { FiguresProps } from './watchers/kind';

  const { viewport, watch, ahead }: FiguresProps = $props();
  const shown = $derived(ahead ?? watch);
  const wired = $derived(
    watchersOf(shown).filter(({ at, wiring }) => circuitsOf(wiring).length > 0 && viewport.shows(at)),
  );
</script>

{#each wired as { kind, index, at, wiring } (kind + index)}
  <Piece name="{kind}-badges" square={viewport.plan.squareOf(at)}>
    {#each circuitsOf(wiring) as circuit, place (place)}
      <g transform="translate(12.5 {place * 19 - 13}) scale(0.92)">
        <CircuitBadge {circuit} isLive={isLive(shown, circuit)} isInverse={circuit === wiring?.unless} />
      </g>
    {/each}
  </Piece>
{/each}
