<!-- @component One topic in a list: a button that opens it, then any others. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { details } from '~/messages';
  import Chip from './Chip.svelte';
  import Headline from './Headline.svelte';
  import { homeOf, type Named } from './topic';

  interface Props {
    named: Named;
    heat: number | undefined;
    facts: string;
    onclick: () => void;
    children?: Snippet;
  }

  const { named, heat, facts, onclick, children }: Props = $props();

  /** A row that goes hands the focus to its neighbour, so that a keyboard keeps its place. */
  function keepPlace(row: HTMLElement) {
    let heir: Element | null | undefined;
    const remember = () => (heir = row.nextElementSibling ?? row.previousElementSibling);
    row.addEventListener('focusin', remember);
    return () =>
      queueMicrotask(() => {
        if (document.activeElement === document.body) heir?.querySelector('button')?.focus();
      });
  }
</script>

<li {@attach keepPlace}>
  <button type="button" {onclick}>
    <Chip origin={named.origin} gossip={named.gossip} {heat} />
    <span>
      <strong dir="auto"><Headline title={named.title} /></strong>
      <small>{named.gossip?.about ?? details(homeOf(named.origin), facts)}</small>
    </span>
  </button>
  <div>{@render children?.()}</div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
    padding: 5px 10px 7px 6px;
    border: 2.5px solid var(--ink);
    background: var(--paper-light);
    color: var(--ink);
  }
  button {
    display: flex;
    flex: 1 1 12rem;
    align-items: center;
    gap: 8px;
    min-width: 0;
    min-height: var(--touch);
    line-height: 1.2;
    text-align: start;
  }
  span {
    container-type: inline-size;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: 2px;
  }
  div {
    display: flex;
    gap: 8px;
  }
  small {
    color: var(--faded-ink);
  }
</style>
