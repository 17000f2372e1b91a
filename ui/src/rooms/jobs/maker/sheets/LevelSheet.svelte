<!-- @component Chooses a stage's level: one of the game's, a generated one, or one of the player's own. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DraftLevel, GameId, LevelCard, LevelRef } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import LevelTile from '~/play/LevelTile.svelte';
  import { games } from '~/play/manifest';
  import { cue, cues } from '~/sound';
  import { roomOf } from '~/state/rooms';
  import { subjectUrl } from '../../planning/subjects';
  import Seeded from './Seeded.svelte';
  import Strip from './Strip.svelte';

  interface Props {
    /** Without one, the player chooses. */
    game?: GameId;
    onchoose: (level: DraftLevel) => Promise<unknown>;
    onclose: () => void;
  }

  const SOURCES = ['shipped', 'seed', 'own'] as const;

  const { game: fixed, onchoose, onclose }: Props = $props();
  const text = t.maker.level;

  let game = $state(untrack(() => fixed) ?? 'pickpocket');
  let source = $state<(typeof SOURCES)[number]>('shipped');
  let isChoosing = false;
  let isOpen = true;
  $effect(() => () => (isOpen = false));

  /** A level may take a while to make. Meanwhile a second tap does nothing, and closing the sheet calls it off. */
  async function choose(level: LevelRef) {
    if (isChoosing) return;
    isChoosing = true;
    cue(cues.press);
    try {
      const picked = await call('maker.pick', { game, level });
      if (isOpen) await onchoose(picked);
    } finally {
      isChoosing = false;
    }
  }
</script>

{#snippet tiles(cards: LevelCard[])}
  <ul class="tiles">
    {#each cards as card (card)}<li><LevelTile {game} {card} onclick={() => choose(card.level)} /></li>{/each}
  </ul>
{/snippet}

<Dialog title={fixed ? t.maker.stage.change : t.maker.plan.add} wide {onclose}>
  {#if !fixed}
    <Strip
      label={text.game}
      isBare
      wraps
      options={games.map(({ id }) => id)}
      value={game}
      nameOf={(id) => t.shell.rooms[roomOf(id)].name}
      onchoose={(id) => (game = id)}
      --frame="min(20% - 6px, 7rem, 16vh)"
    >
      {#snippet picture(id)}<img src={subjectUrl(id)} alt="" draggable="false" />{/snippet}
    </Strip>
  {/if}
  <div class="sources" role="group" aria-label={text.source}>
    {#each SOURCES as name (name)}
      <Button label={text.sources[name]} stacked pressed={source === name} onclick={() => (source = name)} />
    {/each}
  </div>
  <div class="levels">
    {#key game}
      <Loaded load={() => call('maker.levels', game)}>
        {#snippet children({ chapters, own, varieties })}
          {#if source === 'seed'}
            <Seeded {game} {varieties} onchoose={choose} />
          {:else if source === 'shipped'}
            {#each chapters as { title, levels } (title)}
              <h3>{localise(title)}</h3>
              {@render tiles(levels)}
            {/each}
          {:else if own.length > 0}
            {@render tiles(own)}
          {:else}
            <Caption>{text.noneOwn}</Caption>
          {/if}
        {/snippet}
      </Loaded>
    {/key}
  </div>
</Dialog>

<style>
  .sources {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }
  .sources :global(span) {
    font-size: min(1.1rem, 6vw);
  }
  /* It fills the screen whatever it holds, so that the choices above stay under the finger. */
  .levels {
    --most-tiles: 5;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    min-height: calc(100vh - 10rem);
    height: max-content;
  }
  h3 {
    font-size: 1.3rem;
  }
</style>
