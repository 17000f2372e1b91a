<!-- @component The gear and imported drawings. A tap puts a piece on, picks it up, or takes off the one in hand. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Lock from '@lucide/svelte/icons/lock';
  import type { AliasGear, AliasLayer } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import Caption from '~/kit/Caption.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { portraitUrl } from '~/kit/portrait';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import { isFigure, type Draft } from '../creator/draft.svelte';
  import { sounds } from '../sounds';
  import PieceTools from './PieceTools.svelte';
  import Tiles from './Tiles.svelte';

  const { draft, gear }: { draft: Draft; gear: AliasGear[] } = $props();
  const text = t.alias.gear;

  const pieceOf = ({ source }: AliasLayer) =>
    gear.find(({ id }) => source.type === 'gear' && source.id === id);
  const names: Record<string, string> = text.pieces;
  const nameOf = ({ id }: AliasGear) => names[id] ?? id;

  function handle(index: number) {
    const isInHand = draft.chosen === index;
    cue(isInHand ? sounds.takeOff : sounds.grab);
    if (isInHand) draft.takeOff();
    else draft.chosen = index;
  }

  function putOn(piece: AliasGear) {
    cue(piece.locked ? cues.refuse : sounds.wear);
    if (piece.locked) notices.show({ text: text.locked({ piece: nameOf(piece), rank: piece.rank }) });
    else draft.wear(piece.layer, (worn) => piece.slot === 'hat' && pieceOf(worn)?.slot === 'hat');
  }
</script>

{#snippet tile(svg: string, index: number, piece?: AliasGear)}
  {const isWorn = $derived(index >= 0)}
  {const lock = $derived(piece?.locked && !isWorn ? piece : undefined)}
  {const name = $derived(piece ? nameOf(piece) : text.drawing)}
  {const src = $derived(portraitUrl(svg))}
  <button
    class={{ locked: lock, chosen: draft.chosen === index }}
    aria-label={lock ? text.locked({ piece: name, rank: lock.rank }) : name}
    aria-pressed={isWorn}
    title={name}
    onclick={() => (piece && !isWorn ? putOn(piece) : handle(index))}
  >
    <img {src} alt="" draggable="false" />
    {#if lock}
      <span class="badge"><Lock size={14} strokeWidth={3} aria-hidden="true" /></span>
      <span class="title rank">{t.common.rank({ rank: lock.rank })}</span>
    {:else if isWorn}
      <span class="badge"><Check size={14} strokeWidth={4} aria-hidden="true" /></span>
    {/if}
  </button>
{/snippet}

<div class="top">
  {#if draft.piece}<PieceTools {draft} />{:else}<Caption>{t.alias.tabs.captions.gear}</Caption>{/if}
</div>
<Tiles label={t.alias.tabs.names.gear}>
  {#each draft.layers as layer, index (index)}
    {#if !isFigure(layer) && !pieceOf(layer)}{@render tile(layer.svg, index)}{/if}
  {/each}
  {#each gear as piece (piece.id)}
    {@render tile(
      piece.layer.svg,
      draft.layers.findIndex((layer) => pieceOf(layer) === piece),
      piece,
    )}
  {/each}
  <button class="title add" onclick={() => (cue(cues.press), exchange.pick())}>
    <ImagePlus size={26} strokeWidth={2.4} aria-hidden="true" />{text.addDrawing}
  </button>
</Tiles>

<style>
  .top {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    align-items: center;
    min-height: calc(var(--touch) + 12px);
    margin: 0 -8px -4px;
    padding: 0 1px 4px;
    background: var(--paper);
    font-size: min(0.9rem, 0.36 * var(--touch));
  }
  button {
    position: relative;
    aspect-ratio: 1;
    border: 2.5px solid var(--ink);
    border-radius: 6px;
    background: var(--paper-light);
    scroll-margin-top: calc(var(--touch) + 18px);
  }
  [aria-pressed='true'] {
    background: var(--halftone), var(--teal-light);
  }
  .chosen {
    border-style: dashed;
    background: var(--caption);
  }
  .locked {
    background: var(--halftone), var(--paper-dark);
  }
  img {
    position: absolute;
    inset: 9%;
    width: 82%;
    height: 82%;
    object-fit: contain;
  }
  .locked img {
    opacity: 0.55;
    filter: grayscale(0.8);
  }
  span {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 2px;
    background: var(--ink);
    color: var(--paper-light);
  }
  .rank {
    inset: auto 0 0;
    color: var(--gold);
    font-size: min(0.85rem, 16px);
  }
  .badge {
    top: -6px;
    right: -6px;
    border: 2px solid var(--paper-light);
    border-radius: 50%;
  }
  .add {
    display: grid;
    place-content: center;
    justify-items: center;
    font-size: min(0.95rem, 18px);
  }
</style>
