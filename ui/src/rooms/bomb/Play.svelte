<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import TimerOff from '@lucide/svelte/icons/timer-off';
  import { MediaQuery } from 'svelte/reactivity';
  import type { BombScene } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import GameScreen from '~/play/GameScreen.svelte';
  import type { PlayProps } from '~/state/rooms';
  import HandOverButton from './duo/HandOverButton.svelte';
  import Exposed from './Exposed.svelte';
  import { game } from './game';
  import { lossFor } from './loss';
  import Stage from './Stage.svelte';
  import Timer from './Timer.svelte';
  import Victory from './Victory.svelte';

  const props: PlayProps = $props();
  /** On a short phone the wires need the timer's room, so it moves to the top bar. */
  const isShort = new MediaQuery('(orientation: portrait) and (max-height: 760px)');
  /** On its side, a phone needs that room for the long note of a liar. */
  const isLow = new MediaQuery('(orientation: landscape) and (max-height: 560px)');
  const isCramped = ({ variety }: BombScene) => isShort.current || (isLow.current && variety === 'liar');

  let stage = $state<Stage>();
</script>

<GameScreen
  {...props}
  {game}
  varietyOf={({ scene }) => scene.variety}
  loss={({ scene, view }) => lossFor(scene, view)}
>
  {#snippet readouts({ scene, view, status })}
    {#if isCramped(scene)}<Timer {scene} {view} isDefused={status.is === 'won'} compact />{/if}
  {/snippet}
  {#snippet children(session, about)}<Stage
      bind:this={stage}
      {session}
      {about}
      isShort={isCramped(session.scene)}
    />{/snippet}
  {#snippet menu(session, about, close)}
    {#if session.scene.casing && !session.isReplay}
      <HandOverButton level={about.level} label={t.duo.envelope.menu} />
    {/if}
    {#if session.view.secondsLeft !== null && !session.isReplay}
      <Button
        label={t.bomb.stopClock}
        icon={TimerOff}
        onclick={() => session.send('stop-clock').then(close)}
      />
    {/if}
  {/snippet}
  {#snippet victory({ scene, view }, reaction)}<Victory {scene} {view} {reaction} />{/snippet}
  {#snippet afterWin({ scene, view })}
    {#if view.lie !== undefined}<Exposed {scene} line={view.lie} />{/if}
    {#if scene.casing}<p>{t.duo.envelope.next}</p>{/if}
  {/snippet}
  {#snippet lossActions(session)}
    <Button label={t.bomb.hints.why} icon={Lightbulb} onclick={() => stage?.explain()} />
    {#if session.view.secondsLeft === 0}
      <Button
        label={t.bomb.retryUntimed}
        icon={TimerOff}
        onclick={() => Promise.all([session.restart(), session.send('stop-clock')])}
      />
    {/if}
  {/snippet}
</GameScreen>
