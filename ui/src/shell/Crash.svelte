<!-- @component What stands in for a page that has thrown. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Button from '~/kit/Button.svelte';
  import Message from '~/kit/Message.svelte';
  import { t } from '~/messages';
  import { messageOf } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { recovery } from '~/files/backup/recovery.svelte';

  const { error }: { error: unknown } = $props();

  $effect(() => navigation.onBack(() => recovery.restartPage()));
</script>

<Message title={t.crash.title} text={t.crash.line({ why: messageOf(error) })} isBad>
  <Button label={t.log.save} icon={FileText} onclick={() => recovery.saveLog()} />
  <Button label={t.crash.wayBack} tone="gold" onclick={() => recovery.restartPage()} />
</Message>
