<!-- @component The cork board on which the jobs are pinned. -->
<script lang="ts">
  import type { JobCard } from '~/bindings';
  import OpenButton from '~/files/OpenButton.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/shell/navigation.svelte';
  import DailyCard from './DailyCard.svelte';
  import { help } from './help';
  import { loadBoard, routeTo } from './offers';
  import Snapshot from './Snapshot.svelte';

  async function take({ offer }: JobCard) {
    if (offer) navigation.go(await routeTo(offer));
  }
</script>

<Screen title={t.shell.rooms.jobs.name} {help} scrolls>
  {#snippet tools()}
    <OpenButton />
  {/snippet}
  <Loaded load={loadBoard}>
    {#snippet children({ campaign, daily, date, streak, others })}
      {const next = $derived(campaign.find((card) => !card.stars[0]))}
      <div class="cork">
        <DailyCard card={daily} {date} {streak} onclick={() => take(daily)} />
        <h2>{t.jobs.campaign}</h2>
        <ol>
          {#each campaign as card, index (card.title)}
            <li><Snapshot {card} number={index + 1} isNext={card === next} onclick={() => take(card)} /></li>
          {/each}
        </ol>
        <h2>{t.jobs.others}</h2>
        {#if others.length > 0}
          <ul>
            {#each others as card (card.offer)}<li><Snapshot {card} onclick={() => take(card)} /></li>{/each}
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
    padding: clamp(12px, 3vw, 28px);
    border: 4px solid var(--ink);
    background: var(--halftone), #a9794f;
    box-shadow: var(--shadow);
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
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9rem), 1fr));
    gap: 24px 16px;
  }
  li {
    rotate: 1.2deg;
  }
  li:nth-child(3n + 1) {
    rotate: -1.6deg;
  }
</style>
