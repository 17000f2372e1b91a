<!-- @component The first panel of a finished job: who won and why, any promotion, and the job's stars. -->
<script lang="ts">
  import Landmark from '@lucide/svelte/icons/landmark';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Swords from '@lucide/svelte/icons/swords';
  import type { AttemptView, Stars as StarSet } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { localise, sentences, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import AliasInvitation from '~/shared/AliasInvitation.svelte';
  import NewAwards from '~/shared/NewAwards.svelte';
  import ChallengeResult from './ChallengeResult.svelte';
  import FrontPage from './daily/FrontPage.svelte';
  import Posting from './daily/Posting.svelte';
  import { resultOf } from './daily/result';

  const { attempt, file, stars }: { attempt: string; file: AttemptView; stars: StarSet } = $props();
  const { rival, margin, beatsRival } = $derived(file);
  const daily = $derived(resultOf(file));
  const text = t.jobs.verdict;

  const heading = $derived.by(() => {
    if (!rival) return text.done;
    if (rival.isSelf) return beatsRival ? text.beatSelf : text.lostToSelf;
    return (beatsRival ? text.beatRival : text.lostToRival)({ name: localise(rival.name) });
  });

  const reason = $derived.by(() => {
    if (!rival || !margin) return undefined;
    if (margin.by === 'nothing') return text.tie;
    if (margin.by === 'hint') return beatsRival ? text.unaided : text.assisted;
    if (margin.by === 'time') {
      // To a tenth, or as finely as it takes not to read as nothing.
      const seconds = margin.millis < 100 ? margin.millis / 1000 : Math.round(margin.millis / 100) / 10;
      return (beatsRival ? text.quicker : text.slower)({ seconds });
    }
    return beatsRival ? text.cleaner : text.lessClean;
  });

  async function again() {
    navigation.replace({ room: 'jobs', id: await call('jobs.again', attempt) });
  }
</script>

<section>
  <div class="half">
    <h2 class="inked">{heading}</h2>
    {#if daily}<FrontPage result={daily} />{/if}
    {#if reason}<Caption>{sentences(reason, rival?.isSelf && text.ownChallenge)}</Caption>{/if}
    <NewAwards />
    <AliasInvitation />
  </div>
  <div class="half">
    {#if daily}<Posting result={daily} />{/if}
    {#if rival}<ChallengeResult {file} {rival} />{/if}
    <ul class="paper">
      {#each t.jobs.goals as goal, index (goal)}
        <li><Stars stars={[stars[index] ?? false]} size={28} />{goal}</li>
      {/each}
    </ul>
  </div>
  <div class="row">
    {#if file.origin === 'campaign'}
      <Button
        label={t.jobs.toMuseum}
        icon={Landmark}
        tone="teal"
        onclick={() => navigation.go({ room: 'museum' })}
      />
    {/if}
    <Button
      label={t.jobs.challenge}
      icon={Swords}
      onclick={() => exchange.share(call('jobs.challenge', attempt))}
    />
    <Button label={t.jobs.again} icon={RotateCcw} once onclick={again} />
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 12px 20px;
    height: 100%;
    padding: 12px 14px 16px 10px;
    border: 4px solid var(--ink);
    background: repeating-conic-gradient(var(--caption) 0 9deg, var(--gold) 0 18deg);
  }
  .half {
    display: grid;
    flex: 1 1 16rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    min-width: 0;
    max-width: 26rem;
  }
  .half > :global(p) {
    justify-self: center;
    background: var(--paper-light);
  }
  .row {
    width: 100%;
  }
  h2 {
    color: var(--paper-light);
    font-size: min(2.8rem, 11vmin);
    text-align: center;
    overflow-wrap: anywhere;
    rotate: -3deg;
  }
  ul {
    padding: 8px 16px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    font-weight: 700;
  }
</style>
