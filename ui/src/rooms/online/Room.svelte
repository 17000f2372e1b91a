<!-- @component The way in for a device that has joined no server, and the hub for one that has. `route.id` is a link. -->
<script lang="ts">
  import type { ServerLink } from '~/bindings';
  import Loaded from '~/kit/Loaded.svelte';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import type { RoomProps, Route } from '~/state/rooms';
  import Account from './Account.svelte';
  import Door from './Door.svelte';
  import Hub from './Hub.svelte';
  import PhraseSheet from './PhraseSheet.svelte';

  const { route }: RoomProps = $props();
  let owesPhrase = $state(false);
  /** Where the link leads, once the device has joined. */
  let onward = $state.raw<Route>();

  function destination(link: ServerLink | undefined): Route | undefined {
    if (link?.to === 'item') return { room: 'gallery', id: link.value };
    if (link?.to === 'crew') return { room: 'crews', view: 'invitation', id: link.value };
    return undefined;
  }

  async function readLink() {
    const link = route.id ? await call('online.link', route.id) : undefined;
    onward = destination(link);
    return link;
  }

  $effect(() => {
    if (onward && online.status && !owesPhrase) navigation.replace(onward);
  });
</script>

<Loaded load={readLink}>
  {#snippet children(link)}
    {#if !online.status}
      <Door {link} isReturning={route.view === 'return'} onjoined={(isNew) => (owesPhrase = isNew)} />
    {:else if route.view === 'account'}
      <Account status={online.status} />
    {:else if !onward || owesPhrase}
      <Hub status={online.status} />
    {/if}
  {/snippet}
</Loaded>

{#if owesPhrase}<PhraseSheet onclose={() => (owesPhrase = false)} />{/if}
