<!-- @component A design under a spotlight, as a card to tap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ShadowDesign } from '~/bindings';
  import { localise } from '~/messages';
  import DesignStill from './DesignStill.svelte';
  import Silhouettes from './flat/Silhouettes.svelte';

  interface Props {
    design: ShadowDesign;
    /** Shadows to show in its place. */
    walls?: string[][] | null;
    name: string;
    /** Says what a tap does. */
    label: string;
    /** A line of facts. */
    children: Snippet;
    onclick: () => void;
  }

  const { design, walls, name, label, children, onclick }: Props = $props();
</script>

<button class="paper" aria-label={label} {onclick}>
  {#if walls}
    <span class="picture shadows"><Silhouettes {walls} /></span>
  {:else}
    <span class="picture"><span><DesignStill {design} /></span></span>
  {/if}
  <bdi class="title">{localise(name)}</bdi>
  <small>{@render children()}</small>
</button>

<style>
  button {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    width: 100%;
    padding-bottom: 6px;
  }
  .picture {
    position: relative;
    aspect-ratio: 1;
    border-bottom: var(--outline);
    background:
      radial-gradient(ellipse 40% 13% at 50% 82%, var(--paper) 97%, transparent),
      conic-gradient(from 159deg at 50% -22%, #f8dc7259 42deg, transparent 0) top / 100% 82% no-repeat,
      var(--halftone),
      var(--night);
  }
  .shadows {
    display: grid;
    align-items: center;
    background: var(--halftone), var(--night);
  }
  .picture span {
    position: absolute;
    inset: 10% 14% 11%;
  }
  bdi {
    align-self: center;
    padding: 5px 4px 0;
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
</style>
