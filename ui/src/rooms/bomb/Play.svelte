<script lang="ts">
  import TimerOff from '@lucide/svelte/icons/timer-off';
  import { MediaQuery } from 'svelte/reactivity';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import GameScreen from '~/play/GameScreen.svelte';
  import type { PlayProps } from '~/state/rooms';
  import { game } from './game';
  import Stage from './Stage.svelte';
  import Timer from './Timer.svelte';

  const props: PlayProps = $props();
  /** On a short phone the wires need the timer's room, so it moves to the top bar. */
  const isShort = new MediaQuery('(orientation: portrait) and (max-height: 760px)');
</script>

<GameScreen
  {...props}
  {game}
  varietyOf={({ scene }) => scene.variety}
  loss={({ scene, view }) => (view.strikes < scene.strikes ? t.bomb.outOfTime : t.bomb.struckOut)}
>
  {#snippet readouts({ scene, view, status })}
    {#if isShort.current}<Timer {scene} {view} isDefused={status.is === 'won'} compact />{/if}
  {/snippet}
  {#snippet children(session, about)}<Stage {session} {about} isShort={isShort.current} />{/snippet}
  {#snippet menu(session, _, close)}
    {#if session.view.secondsLeft !== null && !session.isReplay}
      <Button
        label={t.bomb.stopClock}
        icon={TimerOff}
        onclick={() => session.send('stop-clock').then(close)}
      />
    {/if}
  {/snippet}
  {#snippet lossActions(session)}
    {#if session.view.secondsLeft === 0}
      <Button
        label={t.bomb.retryUntimed}
        icon={TimerOff}
        onclick={() => Promise.all([session.restart(), session.send('stop-clock')])}
      />
    {/if}
  {/snippet}
</GameScreen>
