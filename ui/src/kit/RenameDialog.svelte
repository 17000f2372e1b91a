<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '~/messages';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    name: string;
    maxlength?: number;
    /** The dialog stays open if this fails. */
    onrename: (name: string) => Promise<unknown>;
    onclose: () => void;
  }

  const { name, maxlength, onrename, onclose }: Props = $props();
  const form = $props.id();
  let typed = $state(untrack(() => name));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    await onrename(typed);
    onclose();
  }
</script>

<Dialog title={t.shell.rename} {onclose}>
  <form id={form} {onsubmit}>
    <TextField
      label={t.shell.name}
      {maxlength}
      autofocus
      onfocus={({ currentTarget }) => currentTarget.select()}
      bind:value={typed}
    />
  </form>
  {#snippet actions()}<Button
      label={t.shell.save}
      type="submit"
      {form}
      tone="gold"
      disabled={!typed.trim()}
    />{/snippet}
</Dialog>
