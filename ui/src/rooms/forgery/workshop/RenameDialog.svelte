<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';

  interface Props {
    id: string;
    name: string;
    onrenamed: (name: string) => void;
    onclose: () => void;
  }

  const { id, name, onrenamed, onclose }: Props = $props();
  const form = $props.id();
  const text = t.forgery.workshop;
  let typed = $state(untrack(() => name));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onrenamed(await call('forgery.rename', { id, name: typed }));
    onclose();
  }
</script>

<Dialog title={text.rename} {onclose}>
  <form id={form} {onsubmit}>
    <TextField
      label={text.name}
      autofocus
      onfocus={({ currentTarget }) => currentTarget.select()}
      bind:value={typed}
    />
  </form>
  {#snippet actions()}<Button
      label={text.save}
      type="submit"
      {form}
      tone="gold"
      disabled={!typed.trim()}
    />{/snippet}
</Dialog>
