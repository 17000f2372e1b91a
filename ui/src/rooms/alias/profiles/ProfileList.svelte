<!-- @component The aliases side by side against a height chart, with a place for a new one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { AliasCard } from '~/bindings';
  import Portrait from '~/kit/Portrait.svelte';
  import { localise, t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { cue, cues } from '~/sound';
  import Reputation from '~/shared/Reputation.svelte';
  import { sounds } from '../sounds';

  interface Props {
    cards: AliasCard[];
    picked: string;
    onpick: (id: string) => void;
  }

  const { cards, picked, onpick }: Props = $props();
  const text = t.alias.profiles;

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
    <span class="placard">
      <bdi class="title">{localise(card.name)}</bdi>
      {#if card.current}<span class="title tag">{text.playing}</span>{/if}
      <Reputation of={card} />
    </span>
  </button>
{/snippet}

<div class="paper" role="group" aria-label={text.aliases}>
  <div class="suspects">
    {#each cards.filter(({ deleted }) => !deleted) as card (card.id)}{@render suspect(card)}{/each}
    <button class="new" onclick={() => (cue(cues.press), navigation.go({ room: 'alias', view: 'creator' }))}>
      <Portrait svg={null} />
      <span class="placard title"><Plus size="1em" strokeWidth={4} aria-hidden="true" /> {text.add}</span>
    </button>
  </div>
</div>

<style>
  .paper {
    display: flex;
    height: 100%;
    overflow: auto;
    background:
      linear-gradient(#15131a40 2px, transparent 0) 0 14px / 100% 44px,
      linear-gradient(#15131a40 2px, transparent 0) 0 3px / 18px 11px repeat-y,
      var(--paper-dark);
  }
  .suspects {
    display: flex;
    margin-top: auto;
  }
  button {
    --face: clamp(84px, 24vmin, 200px);

    position: relative;
    display: grid;
    flex: none;
    grid-template: auto 1fr / minmax(0, 1fr);
    justify-items: center;
    width: max(var(--face), 3.4rem + 60px);
    padding: 10px 4px 6px;
    outline-offset: -4px;
  }
  [aria-pressed='true']::before {
    position: absolute;
    inset: 0;
    background: var(--halftone), var(--caption);
    clip-path: polygon(28% 0, 72% 0, 100% 70%, 100% 100%, 0 100%, 0 70%);
    content: '';
  }
  button > :global(img) {
    position: relative;
    max-width: var(--face);
  }
  .new > :global(img) {
    opacity: 0.45;
    filter: grayscale(1);
  }
  .placard {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: 100%;
    padding: 4px 3px 2px;
    border: 2.5px solid var(--ink);
    background: var(--ink);
    color: var(--paper-light);
    overflow-wrap: anywhere;
  }
  [aria-pressed='true'] .placard {
    background: var(--paper-light);
    color: var(--ink);
  }
  .placard > :global(small) {
    justify-content: center;
  }
  .new .placard {
    justify-items: center;
    background: var(--gold);
    color: var(--ink);
  }
  .tag {
    position: absolute;
    bottom: 100%;
    left: -4px;
    padding: 1px 6px;
    border: 2px solid var(--ink);
    background: var(--teal-light);
    color: var(--ink);
    font-size: min(0.8rem, 20px);
    rotate: -8deg;
  }
  @media (orientation: landscape) and (min-height: 600px) {
    /* Margins centre the rows, so that the first can be scrolled to when they do not fit. */
    .suspects {
      flex-wrap: wrap;
      justify-content: center;
      gap: 10px 14px;
      margin: auto;
    }
  }
</style>
