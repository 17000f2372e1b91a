<!-- @component Asks for a new PIN twice, or for what unlocks: the PIN, or else the answer to a sum. -->
<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { call, messageOf } from '~/platform';
  import { cue, cues } from '~/sound';
  import { online } from '~/state/online.svelte';
  import Keypad from './Keypad.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const text = t.lock;
  const isUnlocking = online.isLocked;

  /** The new PIN, as it was entered first. */
  let chosen = $state<string>();
  let sum = $state.raw<[number, number]>();
  let failure = $state<string>();

  const question = $derived.by(() => {
    if (sum) return text.sum({ one: sum[0], other: sum[1] });
    if (isUnlocking) return text.enter;
    return chosen ? text.repeat : text.choose;
  });

  async function askSum() {
    sum = await call('lock.sum');
  }

  function refuse(why: string) {
    [failure, chosen] = [why, undefined];
    cue(cues.refuse);
  }

  async function onentered(digits: string) {
    failure = undefined;
    if (!isUnlocking && !chosen) return void (chosen = digits);
    if (!isUnlocking && chosen !== digits) return refuse(text.mismatch);
    try {
      if (isUnlocking) await call('lock.turnOff', sum ? { product: digits } : { pin: digits });
      else await call('lock.turnOn', digits);
    } catch (error) {
      refuse(messageOf(error));
      return sum && askSum();
    }
    await online.refresh();
    onclose();
  }
</script>

{#snippet forgot()}
  <Button label={text.forgot} onclick={() => ((failure = undefined), askSum())} />
{/snippet}

<Dialog title={text.title} {onclose} actions={isUnlocking && !sum ? forgot : undefined}>
  <Keypad isSecret={!sum} {onentered}>
    <p role="status">
      {#if failure}<b>{failure}</b>{/if}
      {question}
    </p>
  </Keypad>
</Dialog>

<style>
  /* As high as two lines, so that the keys stay under the finger when the words change. */
  p {
    align-content: center;
    min-height: 2.7em;
    text-align: center;
  }
  b {
    color: var(--red-dark);
  }
</style>
