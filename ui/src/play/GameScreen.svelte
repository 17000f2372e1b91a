<!-- @component Opens a level or a replay, and puts a game's board in the frame that all games share. -->
<script lang="ts" generics="G extends GameName">
  import Loaded from '~/kit/Loaded.svelte';
  import { call } from '~/platform';
  import { inVariety, type GameName, type GameScreenProps } from './game';
  import GameFrame from './GameFrame.svelte';
  import SessionScope from './SessionScope.svelte';

  const props: GameScreenProps<G> = $props();
</script>

<Loaded load={() => call('play.open', props.source)}>
  {#snippet children({ started, about })}
    {#key started.session}
      <SessionScope
        rules={props.game.id}
        {started}
        dress={(scene) => (about.stage && props.dress?.(scene, about.stage)) ?? scene}
      >
        {#snippet children(session)}
          {const game = $derived(inVariety(props.game, props.varietyOf?.(session)))}
          <GameFrame {...props} {game} {session} {about} />
        {/snippet}
      </SessionScope>
    {/key}
  {/snippet}
</Loaded>
