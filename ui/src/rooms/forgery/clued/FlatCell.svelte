<!-- @component One cell of the open layer, with the clue of the line that runs through it, away from the eye. -->
<script lang="ts">
  import type { ShadowLine } from '~/bindings';
  import Glyph from './Glyph.svelte';
  import { MARKS, STONE, clueGlyph, light, pane } from './glyphs';
  import { tintsIn, type Content } from './sheet.svelte';

  const { content, line, x, y }: { content: Content; line?: ShadowLine; x: number; y: number } = $props();
  const { stands, isMarked, isGiven, glass, crossed } = $derived(content);
</script>

<g transform="translate({x} {y})">
  {#if line?.clue.is === 'light'}
    <rect
      x="0.3"
      y="0.3"
      width="15.4"
      height="15.4"
      fill={glass ? '#fff' : isGiven ? STONE.given : '#34446b'}
    />
    {#if glass}
      <Glyph glyph={pane(glass)} />
      <rect width="6.4" height="6.4" fill="var(--ink)" />
      <Glyph glyph={clueGlyph(line, 'wall')} x={0.3} y={0.3} scale={0.36} />
    {:else}
      <Glyph glyph={clueGlyph(line, 'wall')} x={4.4} y={crossed ? 1.8 : 4.4} scale={0.45} />
    {/if}
    {#each tintsIn(crossed) as { bit } (bit)}
      {const left = $derived(1.3 + 4.7 * Math.log2(bit))}
      <Glyph glyph={light(bit, 'open')} x={left} y={10.7} scale={0.25} />
      <Glyph glyph={MARKS.cross} x={left} y={10.7} scale={0.25} />
    {/each}
  {:else if stands}
    <rect
      class="block"
      x="0.3"
      y="0.3"
      width="15.4"
      height="15.4"
      fill={STONE[isGiven ? 'given' : isMarked ? 'marked' : 'bare']}
    />
    <path d="M15.4 .6v14.8H.6l1.2-1.2h12.4V1.8z" fill="#15131a2e" />
    {#if isMarked && !isGiven}<Glyph glyph={MARKS.kept} />{/if}
    {#if line}<Glyph glyph={clueGlyph(line, 'face')} x={0.6} y={0.5} scale={0.9} />{/if}
  {:else}
    <rect x="0.3" y="0.3" width="15.4" height="15.4" fill="#ffffff12" />
    {#if line && line.state !== 'done'}
      <!-- The line goes on behind the gap, so its clue stays. -->
      <g opacity={line.state === 'broken' ? 1 : 0.55}>
        <Glyph
          glyph={clueGlyph(line.state === 'ready' ? { ...line, state: 'open' } : line, 'wall')}
          x={3.2}
          y={3.2}
          scale={0.6}
        />
      </g>
    {/if}
  {/if}
  {#if isGiven}<Glyph glyph={MARKS.given} />{/if}
</g>

<style>
  .block {
    stroke: var(--ink);
    stroke-width: 0.7;
  }
</style>
