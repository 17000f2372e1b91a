<!-- @component One of the few large ways out of a game's picker, such as to its editor. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { cue, cues } from '~/sound';

  interface Props {
    label: string;
    icon: LucideIcon;
    /** A short line under the label. */
    children?: Snippet;
    onclick: () => void;
  }

  const { label, icon: Icon, children, onclick }: Props = $props();

  function enter() {
    cue(cues.press);
    onclick();
  }
</script>

<button class="paper" onclick={enter}>
  <Icon size="1.9rem" strokeWidth={2.4} aria-hidden="true" />
  <span><span class="title">{label}</span> <small>{@render children?.()}</small></span>
</button>

<style>
  button {
    display: flex;
    flex: 1 1 6rem;
    flex-wrap: wrap;
    align-items: center;
    align-self: stretch;
    justify-content: center;
    gap: 0 8px;
    min-height: var(--touch);
    padding: 6px 4px;
    background: var(--teal-light);
    line-height: 1.15;
  }
  button > span {
    flex: 0 1 6rem;
  }
  .title {
    display: block;
    font-size: 1.3rem;
  }
  small {
    font-size: 0.75rem;
    font-weight: 700;
  }
</style>
