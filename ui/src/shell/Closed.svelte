<!-- @component Takes the place of an online room under the lock for a child, since a link can still lead to one. -->
<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import Message from '~/kit/Message.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';

  const text = t.lock.closed;
</script>

<Screen title={t.shell.rooms.online.name}>
  <Message title={text.title} text={text.text}>
    <Button label={text.leave} tone="gold" onclick={() => navigation.go({ room: 'hideout' })} />
  </Message>
</Screen>
