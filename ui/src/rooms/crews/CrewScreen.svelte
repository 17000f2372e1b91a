<!-- @component One crew's wall: its faces, today's job, its tables and its shelf. -->
<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Settings from '@lucide/svelte/icons/settings';
  import type { CrewWall, JobCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, sentences, t } from '~/messages';
  import { CommandError, call } from '~/platform';
  import DailyCard from '~/shared/jobs/DailyCard.svelte';
  import { loadBoard, routeTo } from '~/shared/jobs/offers';
  import { catchUp } from '~/state/catch-up.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import Chalkboard from './Chalkboard.svelte';
  import CrewMenu from './CrewMenu.svelte';
  import Mugshots from './Mugshots.svelte';
  import Shelf from './Shelf.svelte';
  import Wall from './Wall.svelte';

  const { id }: { id: string } = $props();
  const text = t.crews;
  let wall = $state.raw<CrewWall>();
  let trouble = $state<string>();
  const crew = $derived(wall?.crew);
  let showsMenu = $state(false);
  let looks = $state(0);
  const onchange = () => void looks++;

  async function load() {
    // A round of catching up may have sent the player's latest win.
    void [looks, catchUp.rounds];
    const jobs = await loadBoard();
    try {
      wall = await call('crews.wall', { crew: id, day: jobs.date });
      trouble = undefined;
    } catch (error) {
      // A lost connection must not sweep away the wall, or a code that a class is copying.
      if (!wall || !(error instanceof CommandError) || error.code !== 'network') throw error;
      trouble = error.message;
    }
    return { ...wall, jobs };
  }

  async function take({ offer }: JobCard) {
    if (offer) navigation.go(await routeTo(offer));
  }
</script>

<Screen title={crew?.name ?? text.title} scrolls>
  {#snippet tools()}
    <Button label={text.refresh} icon={RefreshCw} compact onclick={onchange} />
    <Button
      label={text.menu.title}
      icon={Settings}
      compact
      disabled={!crew}
      onclick={() => (showsMenu = true)}
    />
  {/snippet}
  <Loaded {load}>
    {#snippet children({ crew, tables, shelf, jobs })}
      <Wall>
        {#if trouble}<Caption live>{sentences(trouble, text.stale)}</Caption>{/if}
        <Mugshots {crew} {onchange} />
        <div class="halves">
          <div class="daily">
            <div class="job">
              <DailyCard card={jobs.daily} streak={jobs.streak} onclick={() => take(jobs.daily)} />
            </div>
            {#if online.status && !online.isOwnAlias}
              <Caption>{text.otherAlias({ name: localise(online.status.player.name) })}</Caption>
            {/if}
            <Chalkboard {tables} stages={jobs.daily.games.length} />
          </div>
          <Shelf {crew} entries={shelf} {onchange} />
        </div>
      </Wall>
    {/snippet}
  </Loaded>
</Screen>

{#if showsMenu && crew}<CrewMenu {crew} {onchange} onclose={() => (showsMenu = false)} />{/if}

<style>
  .halves,
  .daily {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 20px;
  }
  .job {
    display: flex;
    justify-content: center;
    container-type: inline-size;
  }
  @container (width > 44rem) {
    .halves {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
