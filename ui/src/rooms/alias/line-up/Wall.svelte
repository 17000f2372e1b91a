<!-- @component The aliases side by side against a height chart, with a place for a new one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { AliasCard } from '~/bindings';
  import Portrait from '~/kit/Portrait.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/shell/navigation.svelte';
  import { cue, cues } from '~/sound';
  import { sounds } from '../sounds';

  interface Props {
    cards: AliasCard[];
    picked: string;
    onpick: (id: string) => void;
  }

  const { cards, picked, onpick }: Props = $props();
  const text = t.alias.lineUp;

  function choose({ id }: AliasCard) {
    cue(sounds.choose);
    onpick(id);
  }
</script>

{#snippet suspect(card: AliasCard)}
  <button
    aria-pressed={card.id === picked}
    onclick={() => choose(card)}
    {@attach (button) =>
      void (card.id === picked && button.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
  >
    <Portrait svg={card.portrait} />
    <bdi class="title">{card.name}</bdi>
    {#if card.current}<span class="title tag">{text.playing}</span>{/if}
  </button>
{/snippet}

<div class="paper" role="group" aria-label={text.aliases}>
  {#each cards.filter(({ deleted }) => !deleted) as card (card.id)}{@render suspect(card)}{/each}
  <button class="new" onclick={() => (cue(cues.press), navigation.go({ room: 'alias', view: 'creator' }))}>
    <Portrait svg={null} />
    <bdi class="title"><Plus size={16} strokeWidth={4} aria-hidden="true" /> {text.add}</bdi>
  </button>
</div>

<style>
  div {
    --width: clamp(max(108px, 4.8rem), 24vmin, 220px);

    display: flex;
    height: 100%;
    overflow: auto;
    background:
      linear-gradient(#15131a40 2px, transparent 0) 0 14px / 100% 44px,
      linear-gradient(#15131a40 2px, transparent 0) 0 3px / 18px 11px repeat-y,
      var(--paper-dark);
  }
  button {
    position: relative;
    display: grid;
    flex: none;
    grid-template: max-content max-content / minmax(0, 1fr);
    align-content: end;
    width: var(--width);
    padding: 14px 4px 6px;
    outline-offset: -4px;
  }
  [aria-pressed='true']::before {
    position: absolute;
    inset: 0;
    background: var(--halftone), var(--caption);
    clip-path: polygon(28% 0, 72% 0, 100% 70%, 100% 100%, 0 100%, 0 70%);
    content: '';
  }
  button > :global(img),
  bdi {
    position: relative;
  }
  .new > :global(img) {
    opacity: 0.45;
    filter: grayscale(1);
  }
  bdi {
    padding: 4px 5px;
    overflow: hidden;
    border: 2.5px solid var(--ink);
    background: var(--ink);
    color: var(--paper-light);
    font-size: clamp(0.95rem, 2.4vmin, 1.4rem);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  bdi :global(svg) {
    vertical-align: -2px;
  }
  [aria-pressed='true'] bdi {
    background: var(--paper-light);
    color: var(--ink);
  }
  .new bdi {
    background: var(--gold);
    color: var(--ink);
  }
  .tag {
    position: absolute;
    bottom: calc(1rem + 22px);
    left: 2px;
    padding: 1px 6px;
    border: 2px solid var(--ink);
    background: var(--teal-light);
    font-size: min(max(0.8rem, 2vmin), 19px);
    rotate: -8deg;
  }
  @media (orientation: landscape) and (min-height: 600px) {
    div {
      flex-wrap: wrap;
      place-content: safe center;
      gap: 10px 14px;
    }
  }
</style>
