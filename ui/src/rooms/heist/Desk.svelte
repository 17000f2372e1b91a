<!-- @component The controls under the thumbs. A replay has only a slider through its run. -->
<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Ghost from '@lucide/svelte/icons/ghost';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import Rewind from '@lucide/svelte/icons/rewind';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import type { HeistCell, LevelInfo } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Slider from '~/kit/Slider.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import type { Session } from '~/play/session.svelte';
  import { rewind, type Planner } from './planner.svelte';
  import Scrubber from './Scrubber.svelte';
  import type { Viewport } from './viewport.svelte';
  import ZoomButton from './ZoomButton.svelte';

  interface Props {
    session: Session<'heist'>;
    planner: Planner;
    viewport: Viewport;
    about: LevelInfo;
    /** Gets the best run's places while the player races it. */
    onghost: (cells: HeistCell[] | undefined) => void;
  }

  const { session, planner, viewport, about, onghost }: Props = $props();
  const { view, scene } = $derived(session);
  const isStill = $derived(
    session.isWaiting || (planner.stopsTime && planner.scrubbed === 0) || planner.isFrozen,
  );

  let best = $state.raw<{ name: string; cells: HeistCell[] } | null>(null);
  let races = $state(false);

  $effect(() => {
    // A win may have set a new record.
    void session.win;
    if (!session.isReplay) void call('heist.ghost', about.digest).then((run) => (best = run));
  });
  $effect(() => onghost(races ? best?.cells : undefined));
</script>

<div class="desk">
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
      />
    {/if}
    <div class="line extras">
      {#if best}<Button
          label={t.heist.race(best.name)}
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
        stacked
        disabled={session.tick === 0}
        onclick={() => rewind(session)}
      />
      <Button
        label={t.heist.hint}
        icon={Lightbulb}
        stacked
        pressed={Boolean(planner.hint)}
        onclick={() => planner.toggleHint()}
      />
      {#if scene.coins > 0}
        <Button
          label={t.heist.coin(view.coins)}
          icon={Coins}
          stacked
          disabled={view.coins === 0}
          pressed={Boolean(planner.aim)}
          onclick={() => planner.toggleAim()}
        />
      {/if}
      <Button
        label={isStill ? t.heist.go : t.heist.freeze}
        icon={isStill ? Play : Snowflake}
        tone={planner.hint?.is === 'go' ? 'gold' : 'teal'}
        stacked
        onclick={() => (isStill ? planner.go() : planner.freeze())}
      />
    </div>
  {/if}
</div>

<style>
  .desk {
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
    grid-template-columns: repeat(auto-fit, minmax(3.8rem, 1fr));
    gap: 8px;
  }
  @media (orientation: landscape) {
    .desk {
      width: max(8.5rem, clamp(150px, 16vw, 230px));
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
      grid-template-columns: 1fr 1fr;
      grid-auto-rows: minmax(min(9vh, 72px), auto);
    }
  }
</style>
