<!-- @component One of several choices, shown as a picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cue, cues } from '~/sound';

  interface Props {
    label: string;
    /** Left out, it is a plain button. */
    isChosen?: boolean;
    /** Writes the label under the picture. */
    isNamed?: boolean;
    onclick: () => void;
    /** Fills a square, positioned box. */
    children: Snippet;
  }

  const { label, isChosen, isNamed = false, onclick, children }: Props = $props();

  function choose() {
    cue(cues.press);
    onclick();
  }
</script>

<button aria-label={label} title={label} aria-pressed={isChosen} class={{ isNamed }} onclick={choose}>
  <span>{@render children()}</span>
  {#if isNamed}<small class="title">{label}</small>{/if}
</button>

<style>
  button {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 44px;
    min-height: var(--touch);
    border: var(--outline);
    border-radius: 6px;
    background: var(--paper-dark);
    color: var(--ink);
  }
  [aria-pressed='true'] {
    background: var(--teal-light);
    box-shadow: 0 0 0 3px var(--paper-light);
    rotate: -4deg;
  }
  .isNamed {
    gap: 2px;
    padding-block: 5px 1px;
  }
  span {
    position: relative;
    display: grid;
    place-items: center;
    width: calc(var(--touch) * 2 / 3);
    aspect-ratio: 1;
  }
  small {
    font-size: calc(var(--touch) * 0.24);
    letter-spacing: 0;
    line-height: 1.1;
  }
</style>
