<!-- @component All that surrounds a board: the top bar, the pause menu, and the panels that end a game. -->
<script lang="ts" module>
  /** The wins whose panel was open when another screen came over it. It is shown again on the way back. */
  const interrupted = new WeakMap<PlaySource, Win>();
</script>

<script lang="ts" generics="G extends GameName">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Flag from '@lucide/svelte/icons/flag';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Share from '@lucide/svelte/icons/share-2';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { LevelInfo, PlaySource, Stars, Win } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Help from '~/kit/Help.svelte';
  import { isPlainKey } from '~/kit/keys';
  import { later } from '~/kit/later';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, sentences, t } from '~/messages';
  import { call, onSuspend } from '~/platform';
  import { guest } from '~/state/guest.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import { roomOf } from '~/state/rooms';
  import { settings } from '~/state/settings.svelte';
  import { cue, cues } from '~/sound';
  import EndPanel from './ending/EndPanel.svelte';
  import { Reaction, moodAfter } from './ending/reaction.svelte';
  import { isNarrow } from './ending/room';
  import WinPanel from './ending/WinPanel.svelte';
  import { freshLevel, type GameName, type GameScreenProps } from './game';
  import Records from './Records.svelte';
  import type { Session } from './session.svelte';
  import { provideStage } from './stage';
  import ToolTag from './ToolTag.svelte';

  /** Lets the last move be seen before the board makes room, and outlasts a double tap. */
  const ENDING_DELAY_MS = 500;
  const REPLAY_SPEEDS = 4;

  interface Props extends GameScreenProps<G> {
    session: Session<G>;
    about: LevelInfo;
  }

  const {
    game,
    source,
    session,
    about,
    onwon,
    children,
    readouts,
    menu,
    victory,
    afterWin,
    loss,
    lossActions,
  }: Props = $props();

  provideStage(untrack(() => about.stage));

  let showsMenu = $state(untrack(() => session.isRealTime && session.tick > 0));
  let overlay = $state<'help' | 'records'>();
  let collected = $state.raw<Stars>(untrack(() => about.stars));
  let speed = $state(1);
  let isEndingDue = $state(false);
  let isEndingClosed = $state(false);
  let isSceneDue = $state(false);
  let earlierWin = $state.raw(untrack(() => interrupted.get(source)));

  const ending = $derived.by(() => {
    if (session.isReplay) return session.isOver ? 'replay' : undefined;
    return session.win ? 'win' : session.status.is === 'lost' ? 'loss' : undefined;
  });
  const shownEnding = $derived(
    isEndingDue && !session.isShowingEnding && !isEndingClosed ? ending : undefined,
  );
  const win = $derived(shownEnding === 'win' ? session.win : earlierWin);
  /** Made as the game ends, so that the face is drawn by the time that its panel comes. */
  const reaction = $derived.by(() => {
    const latest = session.win ?? earlierWin;
    const mood = latest ? moodAfter(latest) : ending === 'loss' ? 'sore' : undefined;
    return mood && untrack(() => new Reaction(mood));
  });
  const canPlayOn = $derived(session.status.is === 'won' && !session.isOver);
  const hasNext = $derived(about.next !== null || about.level.from === 'endless');

  $effect(() => {
    isEndingDue = isEndingClosed = false;
    if (!ending) return;
    isSceneDue = untrack(() => !settings.isCalm);
    untrack(() => reaction && cue(ending === 'win' ? cues.win : cues.lose));
    return later(ENDING_DELAY_MS, () => (isEndingDue = true));
  });

  $effect(() => {
    const [first, second, third] = session.win?.score.stars ?? [false, false, false];
    untrack(() => (collected = [collected[0] || first, collected[1] || second, collected[2] || third]));
  });

  $effect(() => void (session.win && untrack(() => online.wins++)));

  $effect(() => {
    const unanswered = session.win ?? earlierWin;
    if (unanswered) interrupted.set(source, unanswered);
    else interrupted.delete(source);
  });

  // Leaving ends a lost attempt, so Escape and Android's Back first only fold its panel.
  $effect(() => (shownEnding === 'loss' ? navigation.onBack(closeEnding) : undefined));

  $effect(() => onSuspend(() => session.isRealTime && pause()));

  $effect(() => (session.canUndoRestart ? notices.undoable(t.play.restarted, undoRestart) : undefined));

  $effect(() => {
    const { borrowedFrom, displacesDraft } = about;
    const lines = [
      borrowedFrom && t.play.borrowed({ name: localise(borrowedFrom) }),
      displacesDraft && t.play.displacesDraft,
    ];
    if (lines.some(Boolean)) notices.show({ text: sentences(...lines), lingers: true });
  });

  async function undoRestart() {
    await session.undo();
    // A real-time game comes back as a resumed one does: drawn afresh, and paused.
    if (session.isRealTime) navigation.replace({ ...navigation.route });
  }

  function whyLost(): { title: string; text?: string } {
    if (session.isOutOfTime) return { title: t.play.outOfTime, text: t.play.outOfTimeLine };
    return loss?.(session) ?? { title: t.shell.failed };
  }

  function goToNext() {
    const level =
      about.level.from === 'endless' ? freshLevel(about.level.difficulty, about.level.variety) : about.next;
    if (level) navigation.replace({ room: roomOf(game.id), play: { to: 'play', game: game.id, level } });
    else navigation.leave();
  }

  function restart() {
    showsMenu = false;
    earlierWin = undefined;
    void session.restart();
  }

  function changeSpeed() {
    speed = speed >= REPLAY_SPEEDS ? 1 : speed * 2;
    session.speed = speed;
  }

  function pause() {
    if (!ending && !win) showsMenu = true;
  }

  const closeMenu = () => (showsMenu = false);
  const leave = () => navigation.leave();
  const closeEnding = () => (isEndingClosed = true);
  const playOn = () => (session.win = earlierWin = undefined);
  const shareLevel = () => exchange.share(call('play.shareLevel', { game: game.id, level: about.level }));
</script>

<svelte:window onkeydown={(event) => event.key.toLowerCase() === 'p' && isPlainKey(event) && pause()} />
<svelte:document onvisibilitychange={() => document.hidden && session.isRealTime && pause()} />

<Screen
  title={session.isReplay ? t.play.replay({ title: localise(about.title) }) : localise(about.title)}
  isCrowded={session.isReplay}
  onback={ending || win ? leave : undefined}
>
  {#snippet tools()}
    {@render readouts?.(session, about)}
    {#if session.isReplay}<Button
        label={t.play.speed({ times: speed })}
        icon={FastForward}
        compact
        pressed={speed > 1}
        onclick={changeSpeed}
      />{/if}
    {#if isEndingClosed}
      <Button
        label={t.play.showEnding}
        icon={Flag}
        tone="gold"
        compact
        onclick={() => (isEndingClosed = false)}
      />
    {:else}
      <Button label={t.play.pause} icon={Pause} compact disabled={!!ending || !!win} onclick={pause} />
    {/if}
  {/snippet}
  <div class={['game', { showsWin: win }]}>
    <div class="board">
      {#if about.stage?.tool}<ToolTag tool={about.stage.tool} />{/if}
      <div class={['play', { isOver: session.isOver }]} inert={!!win && !session.isOver}>
        {@render children(session, about)}
      </div>
    </div>
    {#if win && reaction}
      {@render winPanel(win, reaction)}
    {:else if shownEnding === 'loss'}
      <EndPanel {...whyLost()} tone="red" {reaction} onclose={closeEnding}>
        {@render lossActions?.(session, about)}
        <Button label={t.play.retry} icon={RotateCcw} tone="gold" onclick={restart} />
      </EndPanel>
    {:else if shownEnding === 'replay'}
      <EndPanel title={t.play.replayOver} onclose={closeEnding}>
        <Button label={t.play.watchAgain} icon={RotateCcw} onclick={restart} />
        <Button label={t.shell.back} tone="gold" onclick={leave} />
      </EndPanel>
    {/if}
  </div>
</Screen>

{#snippet winPanel(win: Win, reaction: Reaction)}
  {#snippet scene()}{@render victory(session, reaction)}{/snippet}
  <WinPanel
    {game}
    {win}
    {collected}
    {reaction}
    scene={session.win && scene}
    bind:isNews={isSceneDue}
    invites={guest.isPlaying && !onwon}
    onclose={session.isOver ? closeEnding : playOn}
    onback={canPlayOn ? playOn : leave}
    board={online.isOwnAlias && about.level.from !== 'endless' && !about.stage?.tool
      ? about.digest
      : undefined}
  >
    {@render afterWin?.(session, win, about)}
    {#snippet actions()}
      <Button label={t.play.records} icon={Trophy} compact onclick={() => (overlay = 'records')} />
      <Button
        label={t.play.shareWin}
        icon={Share}
        compact
        onclick={() => exchange.share(call('play.shareRun', win.run))}
      />
      {#if canPlayOn}
        <Button label={t.play.playOn} icon={Play} compact={isNarrow.current} onclick={playOn} />
      {:else}
        <Button label={t.play.retry} icon={RotateCcw} compact={isNarrow.current} onclick={restart} />
      {/if}
      <Button
        label={onwon ? t.play.onward : hasNext ? t.play.next : t.play.levels}
        tone="gold"
        onclick={() => (onwon ?? goToNext)(win)}
      />
    {/snippet}
  </WinPanel>
{/snippet}

{#if showsMenu && !win}
  <Dialog title={t.play.paused} onclose={closeMenu}>
    <div class="menu">
      <Button label={t.play.restart} icon={RotateCcw} onclick={restart} />
      <Button label={t.shell.help} icon={CircleHelp} onclick={() => (overlay = 'help')} />
      <Button label={t.play.records} icon={Trophy} onclick={() => (overlay = 'records')} />
      <Button label={t.play.shareLevel} icon={Share} onclick={shareLevel} />
      {@render menu?.(session, about, closeMenu)}
    </div>
    {#snippet actions()}
      <Button label={t.play.leave} onclick={leave} />
      <Button label={t.play.resume} icon={Play} tone="gold" autofocus onclick={closeMenu} />
    {/snippet}
  </Dialog>
{/if}

{#if overlay === 'help'}
  <Help steps={game.help} onclose={() => (overlay = undefined)} />
{:else if overlay === 'records'}
  <Records {game} digest={about.digest} latest={win?.run} onclose={() => (overlay = undefined)} />
{/if}

<style>
  .game {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .play {
    position: relative;
    grid-row: 2;
  }
  /* The board stays in view for as long as the player likes, so what loops on it comes to rest. */
  .isOver {
    --loops: 0;
  }
  /* The panel takes the room of the parts that only serve play. */
  .board:not(:last-child) :global(.in-play) {
    display: none;
  }
  @media (orientation: landscape) {
    .game {
      grid-auto-flow: column;
    }
  }
</style>
