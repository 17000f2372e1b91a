<!-- @component The alias's reaction, small, beside the title of an ending. -->
<script lang="ts">
  import Portrait from '~/kit/Portrait.svelte';
  import { player } from '~/state/player.svelte';
  import Marks from './Marks.svelte';
  import type { Reaction } from './reaction.svelte';

  const { reaction }: { reaction: Reaction } = $props();
  const { mood, portrait } = $derived(reaction);
</script>

<div class="cameo">
  <div class={{ isReplaced: portrait }}>
    <Portrait svg={player.current.portrait} name={player.current.name} />
  </div>
  {#if portrait}<Portrait svg={portrait} />{/if}
  <svg viewBox="0 0 100 100" aria-hidden="true"><Marks {mood} /></svg>
</div>

<style>
  /* It stands on the header's lower edge, and makes it no higher. */
  .cameo {
    position: relative;
    flex: none;
    align-self: end;
    width: calc(var(--touch) + 13px);
    height: calc(var(--touch) + 13px);
    margin: -6px -4px -9px -10px;
  }
  .cameo > :global(*) {
    position: absolute;
    inset: 0;
    overflow: visible;
  }
  .isReplaced {
    opacity: 0;
  }
</style>
