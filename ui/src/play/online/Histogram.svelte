<!-- @component How everybody did, as a skyline. The player's own tower is lit, and has a flag. -->
<script lang="ts">
  import type { HistogramBar } from '~/bindings';
  import { sentences, t } from '~/messages';

  interface Props {
    title: string;
    bars: HistogramBar[];
    /** The player's own figure. */
    own?: number;
    format: (figure: number) => string;
  }

  const { title, bars, own, format }: Props = $props();
  const tallest = $derived(Math.max(1, ...bars.map(({ count }) => count)));
  const from = $derived(format(bars[0]?.from ?? 0));
  const to = $derived(format(bars.at(-1)?.to ?? 0));
  const label = $derived(
    sentences(
      t.boards.histogram({ figure: title, from, to }),
      own !== undefined && t.boards.yourFigure({ figure: format(own) }),
    ),
  );
</script>

<figure role="img" aria-label={label} style:--bars={bars.length}>
  <div class="head">
    <span class="title">{title}</span>
    {#if own !== undefined}<span class="title own">{format(own)}</span>{/if}
  </div>
  <div class="skyline">
    {#each bars as { from, to, count }, index (index)}
      {const isOwn = $derived(own !== undefined && from <= own && own <= to)}
      <div class={['tower', { isOwn, isEmpty: count === 0 }]} style:--share={count / tallest}>
        {#if isOwn}<span class="title flag">{t.boards.you}</span>{/if}
      </div>
    {/each}
  </div>
  <div class="ends">
    <span>{from}</span>
    {#if to !== from}<span>{to}</span>{/if}
  </div>
</figure>

<style>
  figure {
    /* A few towers keep their shape, and stand in the middle. */
    --width: min(100%, var(--bars) * 2.6rem);
  }
  .head {
    display: flex;
    gap: 8px;
    font-size: 1.2rem;
  }
  .own {
    color: var(--gold);
  }
  .skyline {
    display: flex;
    align-items: end;
    gap: 2px;
    height: clamp(4.2rem, 13vh, 7rem);
    padding: 1.6rem calc(50% - var(--width) / 2) 0;
    border-bottom: 3px solid var(--paper);
  }
  .tower {
    position: relative;
    flex: 1;
    height: max(6px, var(--share) * 100%);
    border: 2px solid var(--ink);
    border-bottom: 0;
    background: repeating-linear-gradient(transparent 0 6px, #15131a40 6px 9px), var(--tint, var(--teal));
    transform-origin: bottom;
    animation: rise 350ms ease-out;
  }
  .isEmpty {
    visibility: hidden;
  }
  .isOwn {
    --tint: var(--gold);
  }
  .flag {
    position: absolute;
    bottom: 100%;
    left: 50%;
    z-index: 1;
    padding: 1px 5px 7px;
    background: var(--caption);
    color: var(--ink);
    font-size: 0.95rem;
    white-space: nowrap;
    clip-path: polygon(0 0, 100% 0, 100% 72%, 65% 72%, 50% 100%, 35% 72%, 0 72%);
    translate: -50% -3px;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    width: fit-content;
    min-width: var(--width);
    margin: 0 auto;
    font-size: 0.8rem;
    font-weight: 700;
  }
  .ends > :only-child {
    margin: auto;
  }
  @keyframes rise {
    from {
      scale: 1 0;
    }
  }
</style>
