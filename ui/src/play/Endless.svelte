<!-- @component The way into a game's endless levels: a variety, if it has several, and a difficulty. -->
<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** The variety that was last chosen in each game. */
  const chosen = new SvelteMap<GameId, string>();
</script>

<script lang="ts">
  import Hash from '@lucide/svelte/icons/hash';
  import History from '@lucide/svelte/icons/history';
  import type { GameId, LevelList, LevelRef } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { details, t } from '~/messages';
  import { cue, cues } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';
  import ByNumber from './ByNumber.svelte';
  import { freshLevel } from './game';
  import LevelPreview from './LevelPreview.svelte';
  import { manifestOf } from './manifest';

  interface Props {
    game: GameId;
    list: LevelList;
    /** Takes a new level in place of playing it. */
    onpick?: (level: LevelRef) => Promise<void>;
  }

  const { game, list, onpick }: Props = $props();
  let asksNumber = $state(false);

  const words = $derived(manifestOf(game).varieties?.());
  const variety = $derived(words && (chosen.get(game) ?? list.varieties[0]));
  const cards = $derived(list.chapters.flatMap(({ levels }) => levels));

  const pick = (level: LevelRef) => (onpick ? onpick(level) : navigation.play(game, level));

  function choose(variety: string) {
    cue(cues.press);
    chosen.set(game, variety);
  }
</script>

<div class="endless">
  {#if words && variety}
    <div class="varieties" role="group" aria-label={t.play.variety}>
      {#each list.varieties as own (own)}
        <button class="paper" aria-pressed={own === variety} onclick={() => choose(own)}>
          <span class="picture" aria-hidden="true">
            <LevelPreview {game} preview={cards.find((card) => card.variety === own)?.preview} />
          </span>
          <span class="title">{words[own]?.name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <p>{(variety && words?.[variety]?.line) ?? t.play.endlessLine}</p>
  <div class="row">
    {#each t.play.difficulties as name, index (name)}
      <Button
        label={details(`${index + 1}`, name)}
        once={!!onpick}
        onclick={() => pick(freshLevel(index + 1, variety))}
      />
    {/each}
  </div>
  {#if !onpick}
    <div class="row">
      <Button label={t.recent.byNumber} icon={Hash} tone="teal" onclick={() => (asksNumber = true)} />
      <Button
        label={t.recent.title}
        icon={History}
        tone="teal"
        onclick={() => navigation.go({ room: 'recent' })}
      />
    </div>
  {/if}
</div>

{#if asksNumber}<ByNumber {game} {variety} onclose={() => (asksNumber = false)} />{/if}

<style>
  .endless {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    font-weight: 700;
    text-align: center;
  }
  .varieties {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
    padding: 4px;
  }
  button {
    flex: 1 1 5.5rem;
    /* No more than a third of the row, or those on a short last row would be larger. */
    max-width: min(9rem, 22vh, 50% - 5px, max(5.5rem, (100% - 20px) / 3));
    min-width: 0;
    padding: 0 0 2px;
    font-size: min(1.15rem, 8vw);
    overflow-wrap: anywhere;
  }
  [aria-pressed='true'] {
    background: var(--gold);
    outline: 3px solid var(--ink);
    rotate: -2deg;
  }
  [aria-pressed='false'] .picture {
    opacity: 0.6;
  }
  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-bottom: var(--outline);
    background: var(--halftone), var(--night-light);
  }
</style>
