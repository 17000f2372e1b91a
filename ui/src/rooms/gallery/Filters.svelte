<!-- @component The search, the order, and a door for each wing of the gallery. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Heart from '@lucide/svelte/icons/heart';
  import Button from '~/kit/Button.svelte';
  import { later } from '~/kit/later';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { games } from '~/play/manifest';
  import { gameName } from '~/play/online/items';
  import { prizeUrl } from '~/shared/prizes';
  import type { Wall, Wing } from './wall.svelte';

  const TYPING_MS = 300;

  const { wall }: { wall: Wall } = $props();
  const text = t.gallery;
  const wings: { wing: Wing; name: string; picture?: string }[] = [
    { wing: 'all', name: text.all, picture: prizeUrl('painting') },
    ...games.map(({ id, cover }) => ({ wing: id, name: gameName(id), picture: cover })),
    { wing: 'job', name: text.jobs, picture: prizeUrl('crown') },
    { wing: 'design', name: text.sculptures, picture: prizeUrl('knight') },
  ];
  let typed = $derived(wall.search);

  $effect(() => {
    const search = typed;
    return later(TYPING_MS, () => (wall.search = search));
  });
</script>

<div class="filters">
  <div class="top">
    <TextField
      label={text.search}
      placeholder={text.searchHint}
      bare
      maxlength={80}
      enterkeyhint="search"
      bind:value={typed}
    />
    <div class="order" role="group" aria-label={text.order}>
      {#each ['newest', 'liked'] as const as order (order)}
        <Button
          label={text.orders[order]}
          icon={order === 'newest' ? Clock : Heart}
          stacked
          pressed={wall.order === order}
          onclick={() => (wall.order = order)}
        />
      {/each}
    </div>
  </div>
  <div class="wings" role="group" aria-label={text.show}>
    {#each wings as { wing, name, picture } (wing)}
      <button class="paper" aria-pressed={wall.wing === wing} onclick={() => (wall.wing = wing)}>
        <img
          class={{ isCover: games.some(({ id }) => id === wing) }}
          src={picture}
          alt=""
          draggable="false"
        />
        <span class="title">{name}</span>
      </button>
    {/each}
  </div>
  {#if wall.hasGrades}
    <div class="grades" role="group" aria-label={text.grade}>
      {#each t.play.difficulties as name, index (name)}
        {const isOn = $derived(wall.grade === index + 1)}
        <button
          class="paper title"
          aria-pressed={isOn}
          onclick={() => (wall.grade = isOn ? undefined : index + 1)}
        >
          {name}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .top > :global(:first-child) {
    flex: 1 1 9rem;
    min-width: 0;
  }
  .order {
    display: flex;
    gap: 8px;
  }
  .wings,
  .grades {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.4rem, 1fr));
    gap: 8px 7px;
  }
  .wings {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  button {
    min-height: var(--touch);
    box-shadow: 3px 3px 0 var(--ink);
  }
  .wings button {
    display: grid;
    grid-template: min(1.7rem, 8vmin) 1fr / minmax(0, 1fr);
    align-items: center;
  }
  img {
    width: 100%;
    height: 100%;
    border-bottom: 2px solid var(--ink);
    background: var(--halftone), var(--teal-dark);
  }
  .isCover {
    object-fit: cover;
  }
  span {
    padding: 2px 0 1px;
    font-size: min(0.9rem, 4.4vmin);
    overflow-wrap: anywhere;
  }
  [aria-pressed='true'] {
    background: var(--gold);
    box-shadow: none;
    translate: 2px 2px;
    rotate: -2deg;
  }
  @media (min-width: 640px) {
    .wings {
      grid-template-columns: repeat(8, minmax(0, 1fr));
    }
  }
  @media (min-height: 800px) {
    .wings button {
      grid-template-rows: 2.5rem 1fr;
    }
  }
</style>
