<!-- @component The draft on the board, with the stroke being made and the places that are at fault. -->
<script lang="ts">
  import type { HeistDraftView, HeistWatch } from '~/bindings';
  import { player } from '~/state/player.svelte';
  import Ink from '../art/Ink.svelte';
  import Partner from '../art/Partner.svelte';
  import Post from '../art/Post.svelte';
  import { filled, outlined, placed } from '../art/shapes';
  import Thief from '../art/Thief.svelte';
  import Marker from '../Marker.svelte';
  import Piece from '../Piece.svelte';
  import FloorPlan from '../FloorPlan.svelte';
  import Ground from '../Ground.svelte';
  import { cellsWithin } from '../plan';
  import Route from '../Route.svelte';
  import Sight from '../Sight.svelte';
  import Things from '../Things.svelte';
  import type { Viewport } from '../viewport.svelte';
  import { isWatcherKind, kindOf, placeOf } from '../watchers';
  import Watchers from '../Watchers.svelte';
  import type { Brush } from './brush.svelte';
  import ToolIcon from './ToolIcon.svelte';
  import { isBrush } from './tools';

  interface Props {
    viewport: Viewport;
    view: HeistDraftView;
    brush: Brush;
    /** The moment that the scrubber looks at. */
    ahead?: HeistWatch;
  }

  const { viewport, view, brush, ahead }: Props = $props();
  const { plan } = $derived(viewport);
  const { inHand: tool, stroke, cursor } = $derived(brush);
  const [[start], [partner]] = $derived([plan.cellsOf('start'), plan.cellsOf('partner')]);
  /** A post that does nothing yet, for want of a partner, is marked all the same. */
  const posts = $derived(partner ? view.posts : plan.cellsOf('post'));
  const selected = $derived(brush.selected && placeOf(view.watch, brush.selected));
  const shape = $derived(isWatcherKind(tool) ? kindOf(tool).stroke : undefined);
  const [first, last] = $derived([stroke[0], stroke.at(-1)]);
</script>

<FloorPlan {plan} look={view.look} isUsed={(tile) => tile === 'exit'}>
  <Ground {plan} watch={ahead ?? view.watch} rounds={view} />
  {#each posts as cell (String(cell))}<g transform={placed(plan.squareOf(cell))}><Post /></g>{/each}
</FloorPlan>
<Ink size={plan}>
  <Sight {viewport} watch={ahead ?? view.watch}><Things {plan} look={view.look} part="goals" /></Sight>
  {#if isBrush(tool)}
    <path
      d={filled(stroke.map(plan.squareOf))}
      fill={tool === 'erase' ? 'white' : 'var(--night-light)'}
      stroke="none"
      opacity="0.75"
    />
  {:else if first && last}
    {#if shape?.hasArea}
      {const area = $derived(cellsWithin(first, last).map(plan.squareOf))}
      <path class="area" d={filled(area)} fill="var(--night-dark)" stroke="none" opacity="0.55" />
      <path d={outlined(area)} stroke="var(--paper-light)" stroke-width="3" stroke-dasharray="6 7" />
    {:else if shape?.hasLine}
      <Route {plan} from={first} cells={stroke.slice(1)} tone="guard" />
    {/if}
    <g transform={placed(plan.squareOf(shape?.iconAt === 'start' ? first : last))} opacity="0.75">
      <ToolIcon {tool} look={view.look} />
    </g>
  {/if}
  {#each view.problems as { at }, index (index)}
    {#if at}<Marker square={plan.squareOf(at)} colour="var(--red)" />{/if}
  {/each}
  {#if selected}<Marker square={plan.squareOf(selected)} colour="var(--teal-light)" />{/if}
  {#if cursor}<Marker square={plan.squareOf(cursor)} />{/if}
</Ink>
{#key view}
  <Watchers {viewport} watch={view.watch} {ahead} setting={view.look.setting} />
  {#if start}
    <Piece name="thief" square={plan.squareOf(start)}><Thief portrait={player.current.portrait} /></Piece>
  {/if}
  {#if partner}<Piece name="partner" square={plan.squareOf(partner)}><Partner /></Piece>{/if}
{/key}
