<script lang="ts">
  import { localise, t } from '~/messages';
  import GameScreen from '~/play/GameScreen.svelte';
  import Stopwatch from '~/play/Stopwatch.svelte';
  import type { PlayProps } from '~/state/rooms';
  import { game } from './game';
  import Stage from './Stage.svelte';

  const props: PlayProps = $props();
</script>

<GameScreen {...props} {game} loss={() => t.safe.jammed}>
  {#snippet readouts(session)}<Stopwatch {session} />{/snippet}
  {#snippet children(session, about)}<Stage {session} tip={about.tip && localise(about.tip)} />{/snippet}
</GameScreen>
