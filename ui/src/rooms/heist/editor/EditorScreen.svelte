<!-- @component The editor's screen: the solver's verdict, the draft, and the tools. -->
<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { HeistWatch } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import Button from '~/kit/Button.svelte';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import UndoRedo from '~/kit/UndoRedo.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import LevelActions from '~/play/blueprints/LevelActions.svelte';
  import { listedTitle } from '~/play/blueprints/listed';
  import type { Session } from '~/play/session.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import Board from '../Board.svelte';
  import Scrubber, { SCRUBBER_TICKS } from '../Scrubber.svelte';
  import TimeStopped from '../TimeStopped.svelte';
  import { Viewport } from '../viewport.svelte';
  import { placeOf } from '../watchers';
  import ZoomButton from '../ZoomButton.svelte';
  import { Brush } from './brush.svelte';
  import Draft from './Draft.svelte';
  import { help } from './help';
  import LevelSettings from './LevelSettings.svelte';
  import Palette from './Palette.svelte';
  import { Prover } from './prover.svelte';
  import Verdict from './Verdict.svelte';
  import WatcherSettings from './WatcherSettings.svelte';

  const props: { session: Session<'blueprint'>; id: string; name: string } = $props();
  const { session, id } = untrack(() => props);
  const { editor } = t.heist;

  const viewport = new Viewport(() => session.view.tiles);
  const brush = new Brush(session, viewport);
  const prover = new Prover();
  prover.start(id, () => session.view);

  let board = $state<Board>();
  let name = $derived(props.name);
  let showsSettings = $state(false);
  let scrubbed = $state(0);
  let future = $state.raw<HeistWatch[]>([]);

  const problem = $derived(session.view.problems[0]);
  const guide = $derived(brush.errand ? editor.errands[brush.errand.name] : editor.tools[brush.tool]);
  const isScrubbing = $derived(scrubbed > 0);
  /** The watcher whose settings are open. */
  const adjusted = $derived(brush.errand ? undefined : brush.selected);

  // The board shrinks for those settings, which could leave him out of a close view.
  $effect(() => {
    void viewport.height;
    const at = adjusted && placeOf(session.view.watch, adjusted);
    if (at) untrack(() => viewport.reveal(at));
  });

  $effect(() => {
    future = [];
    if (isScrubbing) void session.ask(SCRUBBER_TICKS).then((moments) => (future = moments));
  });

  $effect(() => session.onUpdate(({ refusal }) => refusal ?? brush.followDraft()));

  const dropErrand = () => (brush.errand = undefined);
  $effect(() => {
    if (brush.errand) return navigation.onBack(dropErrand);
  });

  async function open(to: 'play' | 'demo') {
    navigation.go({ room: 'heist', play: { to, game: 'heist', level: await call('heist.try', id) } });
  }

  async function publish() {
    const title = (await listedTitle('heist', await call('heist.publish', id))) ?? name;
    const isImpossible = prover.proof?.is === 'impossible';
    notices.show({
      text:
        title === name
          ? editor.published({ name: localise(name), isImpossible })
          : t.editors.alreadyListed({ title: localise(title) }),
    });
  }

  async function rename(typed: string) {
    name = await call('blueprints.rename', { id, name: typed });
  }

  function onkeydown(event: KeyboardEvent) {
    if (!brush.pressKey(event)) return;
    event.preventDefault();
    board?.focus();
  }
</script>

<svelte:window {onkeydown} />

<Screen title={localise(name)} {help}>
  {#snippet tools()}
    <Button label={editor.settings.title} icon={Settings} compact onclick={() => (showsSettings = true)} />
  {/snippet}
  <BoardLayout>
    <div class={['sheet', { isAdjusting: adjusted }]}>
      <Verdict {prover} draft={session.view} onshow={() => open('demo')} />
      <div class="drawing">
        <Board
          bind:this={board}
          {viewport}
          setting={session.view.look.setting}
          handlers={brush.gestures}
          label={editor.board}
        >
          <Draft {viewport} view={session.view} {brush} ahead={future[scrubbed]} />
        </Board>
        {#if isScrubbing}<TimeStopped ticksAhead={scrubbed} />{/if}
      </div>
    </div>
    {#snippet controls()}
      <div class="controls">
        <p>
          <b>{editor.toolLead({ name: guide.name })}</b>
          {guide.how}
        </p>
        <div class="tools">
          <div inert={Boolean(brush.errand)}>
            <Palette look={session.view.look} bind:value={brush.tool} />
          </div>
          {#if brush.errand}<Button label={editor.dropErrand} icon={X} onclick={dropErrand} />{/if}
        </div>
        <div class="line">
          <UndoRedo of={session} />
          <Scrubber ticks={scrubbed} onscrub={(ticks) => (scrubbed = ticks)} />
        </div>
        <div class="line">
          <ZoomButton {viewport} subject={brush.cursor ?? viewport.plan.middle} />
          <LevelActions
            disabled={Boolean(problem)}
            onpublish={publish}
            onshare={() => exchange.share(call('heist.share', id))}
            ontry={() => open('play')}
          />
        </div>
      </div>
    {/snippet}
  </BoardLayout>
</Screen>

{#if showsSettings}
  <LevelSettings
    {session}
    plan={viewport.plan}
    {name}
    onrename={rename}
    onclose={() => (showsSettings = false)}
  />
{:else if adjusted}
  <WatcherSettings
    {session}
    plan={viewport.plan}
    watcher={adjusted}
    found={brush.found}
    onselect={(watcher) => (brush.selected = watcher)}
    onerrand={(errand) => (brush.errand = errand)}
    onclose={() => (brush.selected = undefined)}
  />
{/if}

<style>
  .sheet {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .drawing {
    position: relative;
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
    width: min(100%, 40rem);
  }
  p {
    min-height: 1.2em;
    font-size: min(0.9rem, 3.7vw);
    line-height: 1.2;
    text-align: center;
  }
  /* The palette keeps its room during an errand, so that the map stays where it is. */
  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }
  .tools > :global(*) {
    grid-area: 1 / 1;
  }
  [inert] {
    visibility: hidden;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 7px;
  }
  /* A watcher's settings take half the screen, so the map has the rest to itself. */
  .sheet.isAdjusting {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .isAdjusting > :global(:not(.drawing)) {
    display: none;
  }
  @media (orientation: portrait) {
    .isAdjusting {
      height: min(100%, 48vh - var(--touch) - var(--inset-top) - 20px);
    }
  }
  @media (orientation: landscape) {
    .controls {
      width: calc(6 * var(--touch));
    }
    p {
      font-size: min(0.9rem, 3.2vh);
    }
  }
  @media (orientation: landscape) and (min-height: 600px) {
    .controls {
      gap: 12px;
    }
    p {
      min-height: 2.4em;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .sheet {
      grid-template: minmax(0, 1fr) / 112px minmax(0, 1fr);
    }
  }
</style>
