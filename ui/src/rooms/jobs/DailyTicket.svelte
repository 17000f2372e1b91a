<!-- @component The hideout's way straight into today's job, with the streak. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { JobCard } from '~/bindings';
  import { actOnce } from '~/kit/once';
  import Stars from '~/kit/Stars.svelte';
  import { details, localise, t } from '~/messages';
  import Leaf from '~/shared/jobs/Leaf.svelte';
  import { routeTo } from '~/shared/jobs/offers';
  import { cue, cues } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';

  const { card, streak }: { card: JobCard; streak: number } = $props();
  const id = $props.id();

  async function take() {
    cue(cues.press);
    if (card.offer) navigation.go(await routeTo(card.offer));
  }
</script>

<button
  class="paper"
  aria-label={details(t.jobs.daily, t.jobs.streak({ days: streak }))}
  aria-describedby={id}
  onclick={(event) => actOnce(event, take)}
>
  <Leaf date={card.date ?? ''} />
  <span class="words" {id}>
    <span class="line">
      {t.jobs.daily}
      {#if card.stars[0]}<Stars stars={card.stars} size={16} />{/if}
    </span>
    <span class="title">{localise(card.twist ?? card.title)}</span>
  </span>
  <span class={['title', 'streak', { isLit: streak > 0 }]}>
    <Flame size="1em" strokeWidth={2.4} />{streak}
  </span>
</button>

<style>
  button {
    --leaf: calc(var(--touch) * 0.85);
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
    padding: 3px 12px 3px 8px;
    background: var(--night);
    color: var(--paper-light);
    text-align: start;
    rotate: -0.4deg;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .line {
    color: var(--caption);
    font-size: 0.85rem;
    font-weight: 700;
  }
  .words .title {
    font-size: 1.25rem;
  }
  .streak {
    display: flex;
    align-items: center;
    font-size: calc(var(--touch) * 0.6);
  }
  .isLit {
    color: var(--gold);
  }
  .isLit :global(svg) {
    fill: currentColor;
  }
</style>
