<!-- @component The controls under the thumbs. A replay has only a slider through its run. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Coins from '@lucide/svelte/icons/coins';
  import Ghost from '@lucide/svelte/icons/ghost';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import Rewind from '@lucide/svelte/icons/rewind';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import type { HeistGhost, LevelInfo } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Slider from '~/kit/Slider.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import type { Session } from '~/play/session.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { HINT_STEPS } from './hints.svelte';
  import { rewind, type Planner } from './planner.svelte';
  import Scrubber from './Scrubber.svelte';
  import type { Viewport } from './viewport.svelte';
  import ZoomButton from './ZoomButton.svelte';

  interface Props {
    session: Session<'heist'>;
    planner: Planner;
    viewport: Viewport;
    about: LevelInfo;
    /** Gets the best run while the player races it. */
    onghost: (ghost: HeistGhost | undefined) => void;
  }

  const { session, planner, viewport, about, onghost }: Props = $props();
  const { view, scene } = $derived(session);
  const isStill = $derived(
    session.isWaiting || (planner.stopsTime && planner.scrubbed === 0) || Boolean(planner.pause),
  );
  const { shown: hint, hasMore } = $derived(planner.hints);
  const step = $derived(hint ? HINT_STEPS.indexOf(hint.is) + 1 : 0);

  const rival = navigation.route.ghost;
  let best = $state.raw<HeistGhost | null>(null);
  let races = $state(rival !== undefined);

  /** The backend holds a rival's run only for a while. */
  function loadGhost() {
    const record = () => call('heist.ghost', about.digest);
    return rival === undefined ? record() : call('heist.heldGhost', rival).catch(record);
  }

  $effect(() => {
    // A win may have set a new record.
    void session.win;
    if (!session.isReplay) void loadGhost().then((run) => (best = run));
  });
  $effect(() => onghost(races && best ? best : undefined));

  /** The panel that ends a replay waits too, as it would take the slider from under the finger. */
  function holdReplay() {
    const release = session.hold();
    session.isShowingEnding = true;
    return () => {
      session.isShowingEnding = false;
      release();
    };
  }
</script>

<div class="controls">
  <div class="line">
    {#if session.replayTicks === null}
      <Scrubber ticks={planner.ticksAhead} onscrub={(ticks) => (planner.scrubbed = ticks)} />
    {:else}
      <Slider
        label={t.heist.seek}
        bare
        min={0}
        max={session.replayTicks}
        bind:value={() => session.tick, (tick) => void session.rewind(tick)}
        onhold={holdReplay}
      />
    {/if}
    <div class="line extras">
      {#if best}<Button
          label={t.heist.race({ name: localise(best.name) })}
          icon={Ghost}
          compact
          pressed={races}
          onclick={() => (races = !races)}
        />{/if}
      <ZoomButton {viewport} subject={view.thief} />
    </div>
  </div>
  {#if !session.isReplay}
    <div class="actions">
      <Button
        label={t.heist.rewind}
        icon={Rewind}
        tone={session.status.is === 'lost' || hint?.is === 'impossible' ? 'gold' : 'paper'}
        stacked
        disabled={session.tick === 0}
        onclick={() => rewind(session)}
      />
      <Button
        label={step > 0 ? t.heist.hintStep({ step, of: HINT_STEPS.length }) : t.heist.hint}
        icon={Lightbulb}
        tone={hasMore ? 'gold' : 'paper'}
        stacked
        disabled={session.isOver}
        pressed={Boolean(hint) && !hasMore}
        onclick={() => planner.hint()}
      />
      {#if scene.coins > 0}
        <Button
          label={t.heist.coin({ left: view.coins })}
          icon={Coins}
          stacked
          disabled={view.coins === 0 || session.isOver}
          pressed={Boolean(planner.aim)}
          onclick={() => planner.toggleAim()}
        />
      {/if}
      {#if view.pair}
        <Button
          label={t.heist.swap}
          icon={ArrowLeftRight}
          tone={view.pair.canSwap ? 'teal' : 'paper'}
          stacked
          disabled={!view.pair.waiting || session.isOver}
          onclick={() => planner.swap()}
        />
      {/if}
      <Button
        label={isStill ? t.heist.go : t.heist.freeze}
        icon={isStill ? Play : Snowflake}
        tone={hint?.is === 'route' ? 'gold' : 'teal'}
        stacked
        disabled={session.isOver}
        onclick={() => (isStill ? planner.go() : planner.freeze())}
      />
    </div>
  {/if}
</div>

<style>
  .controls {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    width: min(100%, 36rem);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .actions {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
  }
  /* Large text would push a button on to a second row, at the map's cost. */
  .actions :global(button) {
    padding-inline: 0;
    font-size: min(0.85rem, 5.5vmin);
  }
  @media (orientation: portrait) and (max-width: 699px) {
    .actions:has(> :global(:nth-child(5))) :global(button) {
      font-size: min(0.85rem, 4.4vmin);
    }
  }
  @media (orientation: landscape) {
    .controls {
      width: clamp(150px, 20vw, 15rem);
      gap: 12px;
    }
    .line {
      flex-wrap: wrap;
      justify-content: center;
    }
    .extras {
      order: -1;
      width: 100%;
    }
    .actions {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-auto-flow: row;
    }
    .actions > :global(:last-child:nth-child(odd)) {
      grid-column: 1 / -1;
    }
  }
  @media (min-width: 700px) and (min-height: 600px) {
    .actions {
      --touch: 12vmin;
    }
    .actions :global(button) {
      font-size: min(1.1rem, 3.6vmin);
    }
  }
</style>
