<!-- @component Shows a game's editor where the route leads to it, and otherwise the rest of its room. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import type { RoomProps } from '~/state/rooms';

  interface Props extends RoomProps {
    load: () => Promise<{ default: Component<RoomProps> }>;
    children: Snippet;
  }

  const { route, load, children: room }: Props = $props();
</script>

{#if route.view === 'editor' || route.view === 'drafts'}
  <Loaded {load}>
    {#snippet children({ default: Editor })}<Editor {route} />{/snippet}
  </Loaded>
{:else}
  {@render room()}
{/if}
