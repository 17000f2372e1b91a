<!-- @component The cork board on which the jobs are pinned. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import type { JobCard } from '~/bindings';
  import OpenButton from '~/files/OpenButton.svelte';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import DailyCard from '~/shared/jobs/DailyCard.svelte';
  import { help } from './help';
  import { loadBoard, routeTo } from '~/shared/jobs/offers';
  import JobTile from './JobTile.svelte';
  import MakerDoor from './maker/MakerDoor.svelte';

  async function take({ offer }: JobCard) {
    if (offer) navigation.go(await routeTo(offer));
  }
</script>

<Screen title={t.shell.rooms.jobs.name} {help} scrolls>
  {#snippet tools()}
    <OpenButton />
  {/snippet}
  <Loaded isLive load={loadBoard}>
    {#snippet children({ campaign, daily, streak, others })}
      {const next = $derived(campaign.find((card) => !card.stars[0]))}
      {const leftOver = $derived(others.filter((card) => card.date))}
      {const onTheSide = $derived(others.filter((card) => !card.date))}
      <div class="cork">
        <div class="calendar">
          <DailyCard card={daily} {streak} onclick={() => take(daily)} />
          {#each leftOver as card (card.date)}<DailyCard {card} onclick={() => take(card)} />{/each}
        </div>
        <div class="row">
          <Button
            label={t.daily.calendar.title}
            icon={CalendarDays}
            onclick={() => navigation.go({ room: 'jobs', view: 'calendar' })}
          />
          <MakerDoor />
        </div>
        <h2>{t.jobs.campaign}</h2>
        <ol>
          {#each campaign as card, index (card.title)}
            <li><JobTile {card} number={index + 1} isNext={card === next} onclick={() => take(card)} /></li>
          {/each}
        </ol>
        <h2>{t.jobs.others}</h2>
        {#if onTheSide.length > 0}
          <ul>
            {#each onTheSide as card, place (place)}<li>
                <JobTile {card} onclick={() => take(card)} />
              </li>{/each}
          </ul>
        {:else}
          <Caption>{t.jobs.othersEmpty}</Caption>
        {/if}
      </div>
    {/snippet}
  </Loaded>
</Screen>

<style>
  .cork {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
    max-width: 72rem;
    margin: 0 auto 6px;
    padding: clamp(10px, 3vw, 28px);
    border: 4px solid var(--ink);
    background: var(--halftone), #a9794f;
    box-shadow: var(--shadow);
  }
  .calendar {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 16px;
    container-type: inline-size;
  }
  h2 {
    width: fit-content;
    padding: 5px 16px;
    background: var(--ink);
    color: var(--paper-light);
    font-size: 1.6rem;
    rotate: -1deg;
  }
  ol,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, clamp(7.5rem, 37vmin, 8rem)), 1fr));
    gap: 24px 14px;
  }
  li {
    rotate: 1.2deg;
  }
  li:nth-child(3n + 1) {
    rotate: -1.6deg;
  }
</style>
