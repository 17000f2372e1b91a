<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { LevelInfo } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { localise, t } from '~/messages';
  import GameScreen from '~/play/GameScreen.svelte';
  import type { Session } from '~/play/session.svelte';
  import Stopwatch from '~/play/Stopwatch.svelte';
  import type { PlayProps } from '~/state/rooms';
  import Board from './Board.svelte';
  import { game } from './game';
  import { Hints } from './hints.svelte';
  import { openedLine } from './opened';
  import { varietyOf } from './variety';
  import Victory from './Victory.svelte';

  const props: PlayProps = $props();

  const BOARDS = {
    clues: () => import('./clues/Board.svelte'),
    patrol: () => import('./patrol/Board.svelte'),
  };

  const hints = new Hints();

  /** A job may be the place where a kind of lock is first met, so only the second lesson is silent there. */
  function teaches({ scene }: Session<'safe'>, about: LevelInfo): boolean {
    return scene.lesson === 1 || (scene.lesson === 2 && about.level.from === 'campaign' && !props.onwon);
  }

  function whyLost({ scene, view }: Session<'safe'>) {
    const { jammed, lost } = t.safe;
    if (view.watch && view.watch.suspicion >= 100) return lost.heard;
    if (view.pullsLeft === 0) return scene.room ? lost.wrong : jammed;
    return scene.room ? lost.timeLock : lost.late;
  }
</script>

<GameScreen {...props} {game} varietyOf={({ scene }) => varietyOf(scene)} loss={whyLost}>
  {#snippet readouts(session, about)}
    <!-- A phone's top bar has room for one of them, and the safe itself shows the time too. -->
    {#if !session.isReplay && (session.scene.room || !teaches(session, about))}
      <Button
        label={t.safe.hint}
        icon={Lightbulb}
        compact
        pressed={hints.isCoaching}
        disabled={session.isOver}
        onclick={() => hints.ask(session, about.isLesson)}
      />
    {:else if !session.scene.room}
      <Stopwatch {session} />
    {/if}
  {/snippet}
  {#snippet victory({ scene }, reaction)}<Victory loot={scene.loot} {reaction} />{/snippet}
  {#snippet afterWin({ scene }, _, { stage })}<p role="status">{openedLine(scene.loot, stage)}</p>{/snippet}
  {#snippet children(session, about)}
    {const variety = $derived(varietyOf(session.scene))}
    {const board = $derived({
      session,
      hints,
      tip: about.tip && localise(about.tip),
      isLesson: about.isLesson && !session.isReplay,
      isCoached: hints.isCoaching || teaches(session, about),
    })}
    {#if variety}
      <Loaded load={BOARDS[variety]}>
        {#snippet children(loaded)}<loaded.default {...board} />{/snippet}
      </Loaded>
    {:else}
      <Board {...board} />
    {/if}
  {/snippet}
</GameScreen>
