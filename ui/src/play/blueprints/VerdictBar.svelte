<!-- @component The strip above a draft, or beside it on a turned phone, that holds the solver's verdict. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    isGood: boolean;
    isBad: boolean;
    /** One thing before the text. */
    lead: Snippet;
    /** At most one button after it. */
    children: Snippet;
  }

  const { text, isGood, isBad, lead, children }: Props = $props();
</script>

<div class={{ isBad, isGood }}>
  {@render lead()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <p role="status" tabindex="0">{text}</p>
  {@render children()}
</div>

<style>
  /* Of one height whatever it says, so that the board never moves under a finger. */
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    height: max(var(--touch) + 12px, 3em);
    font-size: min(1rem, 5.5vmin);
    padding: 0 7px 2px 8px;
    border-bottom: var(--outline);
    background: var(--paper);
    color: var(--ink);
  }
  .isGood {
    background: var(--teal-light);
  }
  .isBad {
    background: var(--red-dark);
    color: white;
  }
  p {
    max-height: 100%;
    overflow-y: auto;
    font-size: 0.92em;
    font-weight: 700;
    line-height: 1.2;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    div {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
      justify-items: center;
      height: auto;
      padding: 8px 6px;
      border-right: var(--outline);
      border-bottom: 0;
      text-align: center;
      overflow-wrap: anywhere;
    }
  }
</style>
