<!-- @component What banking pays, beside what the next pocket holds and asks. It covers the street, which waits. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { PickpocketScene, PickpocketStake, PickpocketView, Stars } from '~/bindings';
  import { t } from '~/messages';
  import { secondsLeft } from './tram';

  const { scene, view, stake }: { scene: PickpocketScene; view: PickpocketView; stake: PickpocketStake } =
    $props();

  const text = t.pickpocket.stake;
  const [last, next] = $derived(scene.pockets.slice(view.pocket - 1));
  const hazards = $derived(
    [
      last && next && next.width < last.width && text.narrower,
      next?.bells.length && text.bells({ count: next.bells.length }),
      next?.forks?.folds.length && text.folds({ count: next.forks.folds.length }),
    ].filter((hazard) => typeof hazard === 'string'),
  );
</script>

{#snippet outcome(name: string, takings: string, stars: Stars)}
  <p class="title">
    <span>{name}</span>
    <b>{takings}</b>
    <span role="img" aria-label={text.stars({ count: stars.filter(Boolean).length })}>
      {#each stars as isMet, index (index)}<Star size="1em" fill={isMet ? 'var(--ink)' : 'none'} />{/each}
    </span>
  </p>
{/snippet}

{#if next}
  <section class="paper" aria-label={text.label}>
    <div class="now">{@render outcome(text.now, String(stake.takings), stake.stars)}</div>
    <div>
      {@render outcome(
        text.after({ item: next.item }),
        text.about({ takings: stake.takingsAfter }),
        stake.starsAfter,
      )}
    </div>
    <ul>
      <li class={{ isShort: stake.millisNeeded > view.millisLeft }}>
        {text.time({ needed: Math.round(stake.millisNeeded / 1000), left: secondsLeft(view) })}
      </li>
      {#each hazards as hazard (hazard)}<li>{hazard}</li>{/each}
      <li>{text.unease({ percent: stake.unease })}</li>
    </ul>
  </section>
{/if}

<style>
  section {
    z-index: 1;
    display: grid;
    grid-area: street;
    grid-template: minmax(0, 1fr) auto / 2fr 3fr;
    overflow: hidden;
    container-type: size;
  }
  div {
    display: grid;
    place-content: center;
    border-bottom: var(--outline);
    background: var(--halftone), var(--paper-light);
  }
  .now {
    border-right: var(--outline);
    background: var(--gold);
  }
  p {
    display: grid;
    justify-items: center;
    font-size: min(13cqh, 5.4cqw);
    line-height: 1;
  }
  b {
    font-size: 1.7em;
    font-weight: inherit;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    grid-column: span 2;
    justify-content: center;
    gap: 0 0.9em;
    padding: 0.25em;
    font-size: min(11cqh, 4.2cqw);
    font-weight: bold;
    line-height: 1.25;
  }
  li::before {
    content: '▸ ' / '';
  }
  .isShort {
    color: var(--red-dark);
    text-decoration: underline wavy;
  }
</style>
