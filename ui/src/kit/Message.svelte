<!-- @component A panel in the middle of an otherwise empty place: nothing here yet, or something went wrong. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Portrait from './Portrait.svelte';

  interface Props {
    title: string;
    text?: string;
    isBad?: boolean;
    /** Buttons for the way on. */
    children?: Snippet;
  }

  const { title, text, isBad = false, children }: Props = $props();
</script>

<div class="place">
  <section class="paper" role={isBad ? 'alert' : undefined}>
    <Portrait svg={null} size="72px" framed />
    <h2 class={{ isBad }}>{title}</h2>
    {#if text}<p>{text}</p>{/if}
    {#if children}<div class="row">{@render children()}</div>{/if}
  </section>
</div>

<style>
  .place {
    display: grid;
    height: 100%;
    padding: 16px;
    overflow: auto;
  }
  section {
    display: grid;
    justify-items: center;
    gap: 10px;
    width: min(100%, 26rem);
    margin: auto;
    padding: 18px;
    text-align: center;
    overflow-wrap: anywhere;
    rotate: -1deg;
  }
  h2 {
    font-size: 2rem;
  }
  .isBad {
    color: var(--red-dark);
  }
</style>
