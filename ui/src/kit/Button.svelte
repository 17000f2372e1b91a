<!-- @component A button. With an icon and `compact`, the label is only spoken and shown on hover. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { cue, cues } from '~/sound';
  import { actOnce } from './once';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: LucideIcon;
    compact?: boolean;
    /** Puts a small label under the icon, as in a row of tools. */
    stacked?: boolean;
    /** Gold leads on or rewards, and red destroys. */
    tone?: 'paper' | 'gold' | 'red' | 'teal';
    /** Makes it a switch, shown pushed in while true. */
    pressed?: boolean;
    /** For what makes or removes something: a double tap acts once. */
    once?: boolean;
  }

  const {
    label,
    icon: Icon,
    compact,
    stacked,
    tone = 'paper',
    pressed,
    once,
    onclick,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  {...rest}
  class={['title', tone, { compact, stacked }]}
  aria-pressed={pressed}
  aria-label={compact ? label : rest['aria-label']}
  title={compact ? label : undefined}
  onclick={(event) => {
    cue(cues.press);
    if (once) void actOnce(event, () => onclick?.(event));
    else onclick?.(event);
  }}
>
  {#if Icon}<Icon strokeWidth={2.6} aria-hidden="true" />{/if}
  {#if !compact}<span>{label}</span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: var(--touch);
    max-width: 100%;
    min-height: var(--touch);
    padding: 4px 14px;
    border: var(--outline);
    border-radius: 6px;
    background: var(--paper-light);
    box-shadow: 3px 3px 0 var(--ink);
    color: var(--ink);
    font-size: 1.25rem;
    transition:
      translate 60ms,
      box-shadow 60ms;
  }
  button :global(svg) {
    flex: none;
    width: calc(var(--touch) / 2);
    height: calc(var(--touch) / 2);
  }
  .compact {
    padding: 0;
  }
  .stacked {
    flex-direction: column;
    gap: 0;
    padding: 3px 6px 2px;
    font-size: 0.85rem;
  }
  .gold {
    background: var(--gold);
  }
  .red {
    background: var(--red);
    color: white;
  }
  .teal,
  [aria-pressed='true'] {
    background: var(--teal-light);
    color: var(--ink);
  }
  button:active:enabled,
  [aria-pressed='true'] {
    box-shadow: 0 0 0 var(--ink);
    translate: 3px 3px;
  }
  button:disabled {
    box-shadow: none;
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    button:hover:enabled {
      filter: brightness(1.07);
    }
  }
</style>
