<!-- @component One of several choices, as a strip of small frames that slides sideways. -->
<script lang="ts" generics="Value">
  import Ban from '@lucide/svelte/icons/ban';
  import type { Snippet } from 'svelte';
  import { cue, cues } from '~/sound';

  interface Props {
    label: string;
    /** Leaves the label to screen readers. */
    isBare?: boolean;
    /** Takes as many rows as it needs. */
    wraps?: boolean;
    /** Null is the choice of none. */
    options: readonly Value[];
    value: Value;
    nameOf: (option: Value) => string;
    picture: Snippet<[NonNullable<Value>]>;
    onchoose: (option: Value) => unknown;
  }

  const { label, isBare, wraps, options, value, nameOf, picture, onchoose }: Props = $props();

  function choose(option: Value) {
    cue(cues.press);
    if (option !== value) onchoose(option);
  }

  /** A frame later, since its dialog has no size before it opens. */
  function showChosen(strip: HTMLElement) {
    requestAnimationFrame(() => {
      const chosen = strip.querySelector<HTMLElement>('[aria-pressed=true]');
      if (chosen) strip.scrollLeft = chosen.offsetLeft - (strip.clientWidth - chosen.offsetWidth) / 2;
    });
  }
</script>

<div role="group" aria-label={label}>
  {#if !isBare}<b aria-hidden="true">{label}</b>{/if}
  <div class={['strip', { wraps }]} {@attach showChosen}>
    {#each options as option, index (index)}
      <button aria-pressed={option === value} onclick={() => choose(option)}>
        <span class="picture" aria-hidden="true">
          {#if option === null || option === undefined}
            <Ban strokeWidth={2} opacity="0.35" />
          {:else}
            {@render picture(option)}
          {/if}
        </span>
        <span class="name">{nameOf(option)}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .strip {
    position: relative;
    display: flex;
    gap: 7px;
    margin: 0 -6px;
    padding: 5px 6px 6px;
    overflow: auto hidden;
  }
  .wraps {
    flex-wrap: wrap;
    justify-content: center;
  }
  button {
    display: grid;
    flex: none;
    grid-template: auto 1fr / minmax(0, 1fr);
    width: max(var(--frame, 4.3rem), var(--touch));
    max-width: 100%;
    container-type: inline-size;
    border: 2.5px solid var(--ink);
    background: var(--paper-light);
  }
  [aria-pressed='true'] {
    background: var(--caption);
    outline: 2px solid var(--ink);
    box-shadow: 4px 4px 0 var(--ink);
    rotate: -3deg;
  }
  .picture {
    position: relative;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-bottom: 2px solid var(--ink);
    background: var(--halftone);
  }
  .picture > :global(*) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .name {
    align-self: center;
    padding: 2px 1px;
    font-size: min(0.7rem, 17.5cqw);
    font-weight: 700;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
</style>
