<!-- @component One wheel up close: drill it, or pencil in its number. It leaves the room in view. -->
<script lang="ts">
  import Drill from '@lucide/svelte/icons/drill';
  import Eraser from '@lucide/svelte/icons/eraser';
  import type { SafeNote } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { times } from '../art/shapes';
  import { twoDigits } from './words';

  interface Props {
    wheel: number;
    note: SafeNote;
    holesLeft: number;
    /** A lesson keeps its hole for the wheel that needs it. */
    mayDrill: boolean;
    ondrill: () => void;
    onpencil: (number: number | null) => void;
    onclose: () => void;
  }

  const { wheel, note, holesLeft, mayDrill, ondrill, onpencil, onclose }: Props = $props();
  const words = t.safeClues.wheel;

  let tens = $state<number>();

  function type(digit: number) {
    if (tens === undefined) tens = digit;
    else onpencil(tens * 10 + digit);
  }

  function erase() {
    if (tens === undefined) onpencil(null);
    else tens = undefined;
  }

  function onkeydown({ key, repeat }: KeyboardEvent) {
    if (repeat) return;
    if (/^\d$/.test(key)) type(Number(key));
    else if (key === 'Backspace' || key === 'Delete') erase();
  }
</script>

<svelte:window {onkeydown} />

<Dialog title={words.name({ wheel: wheel + 1 })} aside {onclose}>
  <div class="card">
    {#if note.isDrilled}
      <div class="row">
        {#each note.heard as number (number)}
          <Button
            label={twoDigits(number)}
            aria-label={words.pencil({ number })}
            tone="teal"
            onclick={() => onpencil(number)}
          />
        {/each}
        {#if note.unheard > 0}<p>{words.unheard({ count: note.unheard })}</p>{/if}
      </div>
    {:else if mayDrill}
      <Button
        label={words.drill({ holes: holesLeft })}
        icon={Drill}
        tone="teal"
        disabled={holesLeft === 0}
        onclick={ondrill}
      />
    {/if}
    <div class="entry">
      <p>{words.prompt}</p>
      <output>{tens ?? '_'} _</output>
      <Button
        label={words.erase}
        icon={Eraser}
        compact
        disabled={tens === undefined && note.pencil === null}
        onclick={erase}
      />
    </div>
    <div class="digits">
      {#each times(10) as digit (digit)}<Button label={String(digit)} onclick={() => type(digit)} />{/each}
    </div>
  </div>
</Dialog>

<style>
  .card,
  .digits {
    display: grid;
    gap: 8px;
  }
  .digits {
    grid-template-columns: repeat(5, 1fr);
    gap: 8px 4px;
  }
  .entry {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 14px;
  }
  /* The title face's 7 is too like its 1. */
  .row :global(button),
  .digits :global(button),
  output {
    font-family: var(--text-font);
    font-weight: 700;
  }
  output {
    font-size: 2rem;
  }
</style>
