<script lang="ts">
  import TramFront from '@lucide/svelte/icons/tram-front';
  import Readout from '~/kit/Readout.svelte';
  import { t } from '~/messages';
  import { formatTime } from '~/play/clock';
  import GameScreen from '~/play/GameScreen.svelte';
  import type { PlayProps } from '~/state/rooms';
  import { dress } from './dress';
  import { game } from './game';
  import { varietyOf } from './shape';
  import Stage from './Stage.svelte';
  import { LAST_CALL_SECONDS, secondsLeft } from './tram';
  import Victory from './Victory.svelte';

  const props: PlayProps = $props();
</script>

<GameScreen
  {...props}
  {game}
  {dress}
  varietyOf={({ scene }) => varietyOf(scene)}
  loss={({ view: { phase } }) => t.pickpocket[phase === 'missed' || phase === 'checked' ? phase : 'caught']}
>
  {#snippet readouts(session)}
    {const seconds = $derived(secondsLeft(session.view))}
    <Readout
      label={t.pickpocket.tram}
      icon={TramFront}
      value={formatTime(seconds * 1000)}
      isAlarming={seconds <= LAST_CALL_SECONDS}
    />
  {/snippet}
  {#snippet children(session, about)}<Stage {session} {about} />{/snippet}
  {#snippet victory({ scene, view }, reaction)}<Victory {scene} {view} {reaction} />{/snippet}
</GameScreen>
