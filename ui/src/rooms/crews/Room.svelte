<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import Message from '~/kit/Message.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import type { RoomProps } from '~/state/rooms';
  import CrewList from './CrewList.svelte';
  import CrewScreen from './CrewScreen.svelte';

  const { route }: RoomProps = $props();
  const text = t.crews;
</script>

{#if !online.status}
  <Screen title={text.title}>
    <Message title={text.unjoined.title} text={text.unjoined.line}>
      <Button label={text.unjoined.join} tone="gold" onclick={() => navigation.replace({ room: 'online' })} />
    </Message>
  </Screen>
{:else if route.view === 'invitation'}
  <CrewList invitation={route.id} />
{:else if route.id}
  <CrewScreen id={route.id} />
{:else}
  <CrewList />
{/if}
