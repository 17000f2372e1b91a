<!-- @component The flaps across the short cuts. Each wears a ring that runs out at the next corner. -->
<script lang="ts">
  import type { PickpocketFold, PickpocketForks, PickpocketStreet } from '~/bindings';
  import { between, distance } from '~/gestures';
  import { drawn } from '../art/ways';
  import { isOpen } from './folds';

  /** Without a street, as on a card, the folds are as they start. */
  const { forks, street }: { forks: PickpocketForks; street?: PickpocketStreet } = $props();

  /** The ring moves in this many steps, so that most frames repaint nothing. */
  const RING_STEPS = 40;

  const left = $derived(street?.millisToCorner ?? 0);
  const seconds = $derived(Math.ceil(left / 1000));
  const ring = $derived.by(() => {
    const walked = street?.millis ?? 0;
    const sinceCorner = walked - (forks.corners.findLast((corner) => corner <= walked) ?? 0);
    return Math.ceil((RING_STEPS * left) / (left + sinceCorner || 1));
  });

  function place({ ends }: PickpocketFold) {
    const [from, to] = [drawn(ends[0]), drawn(ends[1])];
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return { ...between(from, to, 0.5), degrees, half: distance(from, to) / 2 };
  }
</script>

{#each forks.folds as fold, index (index)}
  {const { x, y, degrees, half } = $derived(place(fold))}
  {const open = $derived(isOpen(fold, street))}
  <g
    class={['fold', { open }]}
    transform="translate({x} {y})"
    stroke="var(--ink)"
    stroke-width="6"
    stroke-linejoin="round"
  >
    {#each [degrees, degrees + 180] as turn (turn)}
      <g transform="rotate({turn}) translate({-half - 14})">
        <path d="M0 0H{half - 16}" stroke-width="5" stroke-dasharray="9 9" opacity="0.5" />
        <g class="leaf" style:scale="{open ? 26 / half : 1} 1">
          <path d="M0-30L{half + 14}-17v34L0 30z" fill={open ? 'var(--teal)' : 'var(--red)'} />
          <path
            d="M10-17L{half}-8M10 17L{half} 8"
            stroke="var(--paper-light)"
            stroke-width="4"
            stroke-dasharray="9 7"
          />
        </g>
        <circle r="11" fill="var(--gold)" stroke-width="5" />
      </g>
    {/each}
    {#if seconds > 0}
      <circle r="33" fill="var(--paper-light)" stroke-width={open ? 0 : 6} opacity={open ? 0.8 : 1} />
      <circle
        r="27"
        pathLength={RING_STEPS}
        stroke-dasharray="{ring} {RING_STEPS}"
        transform="rotate(-90)"
        fill="none"
        stroke={open ? 'var(--teal)' : 'var(--red)'}
        stroke-width="10"
      />
      <text class="title" y="14" text-anchor="middle" font-size="42" stroke="none">{seconds}</text>
    {:else if !open}
      <circle r="25" fill="var(--paper-light)" />
      <path d="M-9-9L9 9M9-9L-9 9" stroke-linecap="round" />
    {/if}
  </g>
{/each}

<style>
  .leaf {
    transition: scale 120ms;
  }
  text {
    fill: var(--ink);
  }
</style>
