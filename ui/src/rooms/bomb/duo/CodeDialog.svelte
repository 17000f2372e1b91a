<!-- @component Asks for a note's code. A slip is told beside the field, so that it can be mended there. -->
<script lang="ts">
  import { exchange } from '~/files/exchange.svelte';
  import ScanButton from '~/files/share/ScanButton.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { call, messageOf } from '~/platform';

  const { onfound, onclose }: { onfound?: () => void; onclose: () => void } = $props();
  const text = t.duo.code;

  let typed = $state('');
  let slip = $state('');

  async function open(code: string) {
    try {
      const pending = await call('bomb.find', code);
      onfound?.();
      onclose();
      await exchange.receive(Promise.resolve(pending));
    } catch (error) {
      slip = messageOf(error);
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void open(typed);
  }
</script>

<Dialog title={text.door} {onclose}>
  <p>{text.line}</p>
  <form {onsubmit}>
    <TextField
      label={text.label}
      bind:value={typed}
      placeholder="····-····"
      autocapitalize="characters"
      autocorrect="off"
      enterkeyhint="go"
      autofocus
      aria-invalid={!!slip}
      oninput={() => (slip = '')}
    />
    {#if slip}<p role="alert">{slip}</p>{/if}
    <div class="row">
      <ScanButton onscan={open} />
      <Button label={text.open} type="submit" tone="gold" disabled={!typed.trim()} />
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 10px;
  }
  form :global(input[type='text']) {
    font-size: 1.6rem;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-align: center;
    text-transform: uppercase;
  }
  [role='alert'] {
    color: var(--red-dark);
    font-weight: 700;
  }
</style>
