<!-- @component A combination lock's four wheels and its keys. It takes the keyboard's digits too. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import type { Snippet } from 'svelte';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';

  interface Props {
    /** Shows a dot for each digit. */
    isSecret: boolean;
    /** The wheels are cleared once it is done. */
    onentered: (digits: string) => Promise<unknown>;
    /** The question. */
    children: Snippet;
  }

  const { isSecret, onentered, children }: Props = $props();

  const DIGITS = 4;
  // What was typed of a PIN must not come to light when the question changes.
  let typed = $derived((void isSecret, ''));

  async function press(digit: string) {
    if (typed.length === DIGITS) return;
    typed += digit;
    if (typed.length === DIGITS) await onentered(typed).finally(() => (typed = ''));
  }

  function erase() {
    if (typed.length < DIGITS) typed = typed.slice(0, -1);
  }

  function onkeydown({ key, repeat }: KeyboardEvent) {
    if (/^\d$/.test(key) && !repeat) void press(key);
    else if (key === 'Backspace') erase();
  }
</script>

<svelte:window {onkeydown} />

<div class="keypad">
  <div class="face">
    {@render children()}
    <div class="wheels" role="img" aria-label={t.lock.typed({ typed: typed.length, digits: DIGITS })}>
      {#each { length: DIGITS }, place}
        <span class={['title', { dot: isSecret && place < typed.length }]}>
          {isSecret ? '' : typed[place]}
        </span>
      {/each}
    </div>
  </div>
  <div class="keys">
    {#each '1234567890' as digit (digit)}<Button label={digit} onclick={() => press(digit)} />{/each}
    <Button label={t.lock.erase} icon={Delete} compact onclick={erase} />
  </div>
</div>

<style>
  .keypad,
  .face {
    display: grid;
    align-items: center;
    justify-items: center;
    gap: 10px;
  }
  .wheels {
    display: flex;
    gap: 6px;
    padding: 7px 10px;
    border: var(--outline);
    border-radius: 10px;
    background: var(--halftone), var(--teal);
    box-shadow: var(--shadow);
  }
  span {
    display: grid;
    place-items: center;
    width: calc(var(--touch) * 0.8);
    height: var(--touch);
    border: 2.5px solid var(--ink);
    border-radius: 5px;
    background: linear-gradient(var(--paper-dark) 16%, var(--paper-light) 0 84%, var(--paper-dark) 0);
    font-size: calc(var(--touch) * 0.62);
  }
  .dot::after {
    width: 0.5em;
    height: 0.5em;
    border-radius: 50%;
    background: var(--ink);
    content: '';
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(3, calc(var(--touch) * 1.4));
    gap: 9px;
    padding: 4px;
  }
  .keys > :global(button) {
    width: auto;
    font-size: calc(var(--touch) * 0.55);
  }
  .keys > :global(:nth-child(10)) {
    grid-column: 2;
  }
  @media (max-height: 520px) and (min-width: 560px) {
    .keypad {
      grid-auto-flow: column;
    }
    span {
      width: calc(var(--touch) * 0.6);
    }
    .keys {
      grid-template-columns: repeat(4, var(--touch));
    }
    .keys > :global(:nth-child(10)) {
      grid-column: auto;
    }
  }
</style>
