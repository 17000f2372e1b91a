<!-- @component Why something could not be loaded, and the way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '~/messages';
  import { CommandError, messageOf } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import Button from './Button.svelte';
  import Message from './Message.svelte';

  /** `children` are more buttons. */
  const { error, onretry, children }: { error: unknown; onretry: () => unknown; children?: Snippet } =
    $props();
</script>

<Message title={t.shell.failed} text={messageOf(error)} isBad>
  {@render children?.()}
  {#if error instanceof CommandError && error.code === 'signed-out'}
    <Button label={t.shell.toSignIn} tone="gold" onclick={() => navigation.go({ room: 'online' })} />
  {:else}
    <Button label={t.shell.tryAgain} tone="gold" onclick={onretry} />
  {/if}
</Message>
