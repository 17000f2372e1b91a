<!-- @component Sends a new win, and says where it stands. Its button is there at once, so nothing waits for the server. -->
<script lang="ts">
  import { call } from '~/platform';
  import BoardButton from './BoardButton.svelte';
  import { describePlace } from './place';

  const { digest, compact }: { digest: string; compact?: boolean } = $props();
  let place = $state<string>();

  $effect(() => {
    call('online.board', digest).then(
      (view) => (place = view ? describePlace(view.board) : undefined),
      // The win goes later, and the board says what is wrong to a player who opens it.
      () => {},
    );
  });
</script>

<BoardButton {digest} {compact} label={place} />
