<!-- @component One picture among several, of which one is ticked. The arrow keys step through a `group`. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Snippet } from 'svelte';
  import { cue } from '~/sound';
  import { sounds } from '../sounds';

  interface Props {
    group: string;
    label: string;
    checked: boolean;
    onpick: () => void;
    children: Snippet;
    round?: boolean;
  }

  const { group, label, checked, onpick, children, round = false }: Props = $props();
</script>

<div class={['option', { checked, round }]}>
  <div class="picture" aria-hidden="true">{@render children()}</div>
  {#if checked}<span><Check size={14} strokeWidth={4} aria-hidden="true" /></span>{/if}
  <input
    type="radio"
    name={group}
    aria-label={label}
    title={label}
    {checked}
    onchange={() => (cue(sounds.choose), onpick())}
  />
</div>

<style>
  .option {
    position: relative;
    aspect-ratio: 1;
    border-radius: 6px;
  }
  .round {
    width: var(--pot, calc(var(--touch) - 4px));
    border-radius: 50%;
  }
  .picture,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .picture {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    overflow: hidden;
    border: 2.5px solid var(--ink);
    background: var(--paper-light);
  }
  .checked .picture {
    background: var(--halftone), var(--teal-light);
    box-shadow: 2px 2px 0 var(--ink);
  }
  span {
    position: absolute;
    top: -4px;
    right: -4px;
    display: grid;
    padding: 2px;
    border: 2px solid var(--paper-light);
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper-light);
  }
  input {
    margin: 0;
    appearance: none;
    cursor: pointer;
  }
</style>
