<!-- @component A run that came in a file or a code: who ran it and how well, to watch or to beat. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import Play from '@lucide/svelte/icons/play';
  import Swords from '@lucide/svelte/icons/swords';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import Assisted from '~/play/Assisted.svelte';
  import Figures from '~/play/Figures.svelte';
  import { formatMeasure, inVariety } from '~/play/game';
  import LevelPreview from '~/play/LevelPreview.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { manifestOf } from '~/play/manifest';
  import { roomOf, type RoomProps } from '~/state/rooms';

  const { route }: RoomProps = $props();
  const id = $derived(route.id ?? '');
  const text = t.play.run;

  async function load() {
    const run = await call('play.run', id);
    const { game } = await manifestOf(run.game).loadInfo();
    return { run, game: inVariety(game, run.card.variety) };
  }
</script>

<Screen title={text.title} scrolls>
  <Loaded {load}>
    {#snippet children({ run, game })}
      <article class="paper">
        <div class="picture" aria-hidden="true">
          <LevelPreview game={game.id} preview={run.card.preview} />
          <span class="title room">{t.shell.rooms[roomOf(game.id)].name}</span>
        </div>
        <div class="facts">
          <h2>
            <bdi>{text.by({ name: localise(run.author) })}</bdi>
            <bdi class="level">{localise(run.card.title)}</bdi>
          </h2>
          <div class="row score">
            <Figures {game} measure={run.score.measure} millis={run.millis} />
            <Stars stars={run.score.stars} size={32} />
            {#if run.assisted}<Assisted />{/if}
          </div>
          <p class="checked">
            <BadgeCheck size="1.8em" strokeWidth={2.4} aria-hidden="true" />
            {text.checked}
          </p>
          <b>
            {run.ownBest === null ? text.notWon : text.yourBest({ figure: formatMeasure(game, run.ownBest) })}
            {#if run.isOwnBestAssisted}<Assisted />{/if}
          </b>
          {#if run.card.isVeiled}<p>{t.play.veiledRuns}</p>{/if}
          <div class="row">
            <Button
              label={text.watch}
              icon={Play}
              disabled={run.card.isVeiled}
              onclick={() => navigation.watch(game.id, id)}
            />
            <Button
              label={text.beat}
              icon={Swords}
              tone="gold"
              onclick={() => navigation.play(game.id, run.card.level)}
            />
          </div>
        </div>
      </article>
    {/snippet}
  </Loaded>
</Screen>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 30rem;
    margin: 0 auto 6px;
  }
  .picture {
    position: relative;
    min-height: clamp(110px, 100vh - 26rem, min(66vw, 20rem));
    overflow: hidden;
    background: var(--halftone), var(--night-light);
    outline: var(--outline);
  }
  .picture > :global(:not(.room)) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .room {
    position: absolute;
    padding: 3px 10px;
    background: var(--caption);
    font-size: 1.1rem;
    outline: var(--outline);
  }
  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: min(0.75rem, 2vh);
    padding: 14px 16px 18px;
  }
  h2 {
    font-size: 1.4rem;
  }
  .level {
    display: block;
    color: var(--teal-dark);
    font-size: min(1.5em, 9vmin);
  }
  .score {
    justify-content: space-between;
  }
  .checked {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    color: var(--teal-dark);
    font-size: 0.9rem;
  }
  @media (orientation: landscape) {
    article {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
      max-width: 54rem;
      margin-top: max(0px, 50vh - 15rem);
    }
    .picture {
      min-height: min(60vh, 20rem);
    }
  }
</style>
