<!-- @component The sign between the bins: the legend, or the whole title of the ball in hand. -->
<script lang="ts">
  import { details, t } from '~/messages';
  import Headline from '../Headline.svelte';
  import { RAMP } from '../heat';
  import { factsOf, homeOf, type Topic } from '../topic';

  const { peeked, hasLegend }: { peeked: Topic | undefined; hasLegend: boolean } = $props();
</script>

<div class="rail">
  {#if peeked}
    <p class="paper peek">
      <strong dir="auto"><Headline title={peeked.title} /></strong>
      {peeked.gossip?.about ?? details(homeOf(peeked.origin), factsOf(peeked.origin, peeked))}
    </p>
  {:else if hasLegend}
    <div class="legend">
      <div class="ramp" style:background="linear-gradient(90deg, {RAMP.join()})">
        <span class="title falling">{t.street.legend.falling}</span>
        <span class="title rising">{t.street.legend.rising}</span>
      </div>
      <p>{t.street.legend.size}</p>
    </div>
  {/if}
</div>

<style>
  .rail {
    container-type: inline-size;
    position: absolute;
    inset: 8px calc(var(--bin) * 1.14) auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
    text-align: center;
  }
  .peek {
    max-width: 30rem;
    padding: 4px min(10px, 3cqw);
    font-size: min(0.8rem, 4vmin);
    line-height: 1.2;
    rotate: -1deg;
  }
  strong {
    display: block;
    font-size: 1.2em;
  }
  .legend {
    width: min(100%, 20rem);
    border: 2.5px solid var(--ink);
    background: var(--night-dark);
    font-size: min(0.8rem, 4vmin);
  }
  .legend p {
    padding: 1px 4px;
  }
  .ramp {
    display: flex;
    justify-content: space-between;
    padding: 3px 5px 2px;
    color: var(--ink);
    font-size: 1.15em;
  }
  .ramp span {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .falling::before,
  .rising::after {
    width: 0.6em;
    height: 0.55em;
    background: var(--ink);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    content: '';
  }
  .falling::before {
    rotate: 180deg;
  }
</style>
