<script lang="ts">
  import Loaded from '~/kit/Loaded.svelte';
  import { call } from '~/platform';
  import SessionScope from '~/play/SessionScope.svelte';
  import EditorScreen from './EditorScreen.svelte';

  const { id }: { id: string } = $props();
</script>

<Loaded load={() => call('heist.open', id)}>
  {#snippet children({ started, name })}
    <SessionScope rules="blueprint" {started}>
      {#snippet children(session)}<EditorScreen {session} {id} {name} />{/snippet}
    </SessionScope>
  {/snippet}
</Loaded>
