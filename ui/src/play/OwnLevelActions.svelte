<!-- @component Rename and Remove, for one of the player's own levels. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '~/kit/Button.svelte';
  import { notices } from '~/kit/notices.svelte';
  import RenameDialog from '~/kit/RenameDialog.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';

  const { digest, title, onchange }: { digest: string; title: string; onchange: () => void } = $props();
  let isRenaming = $state(false);

  async function remove() {
    // The notice outlives this card, and so its props.
    const [level, text, reload] = [digest, t.play.removed({ title: localise(title) }), onchange];
    const setListed = (listed: boolean) => call('play.setListed', { digest: level, listed }).then(reload);
    await setListed(false);
    notices.undoable(text, () => setListed(true));
  }
</script>

<Button
  label={t.play.rename({ title: localise(title) })}
  icon={Pencil}
  compact
  onclick={() => (isRenaming = true)}
/>
<Button label={t.play.remove({ title: localise(title) })} icon={Trash} compact once onclick={remove} />

{#if isRenaming}
  <RenameDialog
    name={title}
    onrename={(name) => call('play.rename', { id: digest, name }).then(onchange)}
    onclose={() => (isRenaming = false)}
  />
{/if}
