<!-- @component The player's alias, who sweats more with each wrong cut. It shows where there is room to spare. -->
<script lang="ts">
  import Portrait from '~/kit/Portrait.svelte';
  import { player } from '~/state/player.svelte';

  const { strikes }: { strikes: number } = $props();

  /** Where each drop flies, and its tilt. */
  const DROPS = [
    [80, 24, 35],
    [18, 28, -40],
    [90, 42, 70],
    [9, 46, -75],
    [68, 11, 15],
  ];
</script>

<div class={['paper', { isRattled: strikes > 0 }]} aria-hidden="true">
  <Portrait svg={player.current.portrait} />
  <svg
    viewBox="0 0 100 100"
    fill="var(--teal-light)"
    stroke="var(--ink)"
    stroke-width="1.5"
    stroke-linejoin="round"
  >
    {#each DROPS.slice(0, 1 + 2 * strikes) as [x, y, tilt] (x)}
      <path d="M0 8-4-2a4.2 4.2 0 1 1 8 0z" transform="translate({x} {y}) rotate({tilt})" />
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    display: var(--onlooker, none);
    width: 22vh;
    margin: 6px auto 0;
    background: repeating-conic-gradient(var(--caption) 0 12deg, var(--paper) 0 24deg);
    rotate: 2deg;
  }
  .isRattled {
    background: repeating-conic-gradient(var(--red) 0 12deg, #e8705f 0 24deg);
  }
  svg {
    position: absolute;
    inset: 0;
  }
</style>
