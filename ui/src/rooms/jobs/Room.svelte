<script lang="ts">
  import Loaded from '~/kit/Loaded.svelte';
  import { call } from '~/platform';
  import type { RoomProps } from '~/state/rooms';
  import Board from './Board.svelte';
  import Comic from './Comic.svelte';

  const { route }: RoomProps = $props();

  async function load() {
    const attempt = route.topic
      ? await call('jobs.begin', { is: 'topic', ...route.topic })
      : (route.id ?? '');
    return { attempt, file: await call('jobs.get', attempt) };
  }
</script>

{#if route.view === 'drafts' || route.view === 'editor'}
  <Loaded load={() => import('./maker/Maker.svelte')}>
    {#snippet children({ default: Maker })}<Maker id={route.id} />{/snippet}
  </Loaded>
{:else if route.view === 'calendar'}
  <Loaded load={() => import('./daily/Calendar.svelte')}>
    {#snippet children({ default: Calendar })}<Calendar back={Number(route.id ?? 0)} />{/snippet}
  </Loaded>
{:else if route.id || route.topic}
  <Loaded {load}>
    {#snippet children({ attempt, file })}<Comic {attempt} {file} />{/snippet}
  </Loaded>
{:else}
  <Board />
{/if}
