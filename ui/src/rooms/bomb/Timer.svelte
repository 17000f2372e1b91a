<!-- @component The charge, with its alarm clock, its digits and a lamp for each wrong cut. -->
<script lang="ts">
  import type { BombScene, BombView } from '~/bindings';
  import { t } from '~/messages';
  import { formatTime } from '~/play/clock';
  import Dynamite from './art/Dynamite.svelte';
  import { LAST_SECONDS } from './sounds';

  interface Props {
    scene: BombScene;
    view: BombView;
    isDefused: boolean;
    /** Only the digits and the lamps, for the top bar. */
    compact?: boolean;
  }

  const { scene, view, isDefused, compact = false }: Props = $props();

  const { secondsLeft, strikes } = $derived(view);
  const time = $derived(secondsLeft === null ? undefined : formatTime(secondsLeft * 1000));
  const share = $derived((secondsLeft ?? 0) / scene.seconds);
  const isAlarming = $derived(!isDefused && secondsLeft !== null && secondsLeft <= LAST_SECONDS);
  const hasStar = $derived(secondsLeft !== null && secondsLeft >= scene.spareSeconds);
</script>

{#snippet star()}
  <path
    d="m0-10 3 6.4 7 .9-5.1 4.9 1.3 7L0 5.8l-6.2 3.4 1.3-7L-10-2.7l7-.9z"
    fill="var(--caption)"
    stroke-width="2"
  />
{/snippet}

<div
  class={{ compact }}
  role="timer"
  aria-label={time
    ? t.bomb.clock({ time, strikes, most: scene.strikes })
    : t.bomb.noClock({ strikes, most: scene.strikes })}
>
  <svg
    class={{ isAlarming, isDefused }}
    viewBox={compact ? '122 13 218 83' : '0 -6 400 108'}
    stroke="var(--ink)"
    stroke-width="3.5"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    {#if !compact}<Dynamite />{/if}
    <rect x="130" y="22" width="206" height="70" rx="8" fill="var(--ink)" />
    <rect x="126" y="17" width="206" height="70" rx="8" fill="#8d97ab" />
    <rect x="152" y="25" width="142" height="54" rx="5" fill="var(--ink)" />
    <text class="title" x="222" y={time ? 69 : 62} font-size={time ? 48 : 30}>{time ?? t.bomb.untimed}</text>
    {#each { length: scene.strikes }, lamp (lamp)}
      <g transform="translate(313 {62 + lamp * 20 - scene.strikes * 10})" stroke-width="2.5">
        <circle r="8.5" fill={lamp < strikes ? 'var(--red)' : 'var(--night-light)'} />
        {#if lamp < strikes}<path d="M-3.5-3.5l7 7m0-7-7 7" stroke="white" />{/if}
      </g>
    {/each}
    {#if compact}
      {#if hasStar}<g transform="translate(145 32) scale(1.5)">{@render star()}</g>{/if}
    {:else}
      <g transform="translate(100 55)">
        <g class="bells" fill="var(--gold)">
          <path d="M0-42v-11m-5 0h10" />
          <path d="M-17-43a17 15 0 0 1 34 0z" transform="rotate(-38)" />
          <path d="M-17-43a17 15 0 0 1 34 0z" transform="rotate(38)" />
        </g>
        <circle r="43" fill="var(--gold)" />
        <circle r="34" fill="var(--paper-light)" />
        <!-- A stroke as wide as the face makes the wedge of time that is left. -->
        <circle
          class="wedge"
          r="16"
          pathLength="1"
          stroke-dasharray="{share} 1"
          stroke-linecap="butt"
          stroke-width="32"
          transform="rotate(-90)"
        />
        {#each { length: 12 }, hour (hour)}
          <path d="M0-33v5" stroke-width="2" transform="rotate({hour * 30})" />
        {/each}
        <path d="M0 6v-33" stroke-width="4.5" transform="rotate({share * 360})" />
        <circle r="3" fill="var(--ink)" />
        {#if hasStar}
          <g transform="rotate({(360 * scene.spareSeconds) / scene.seconds}) translate(0 -35) rotate(180)">
            {@render star()}
          </g>
        {/if}
      </g>
    {/if}
  </svg>
</div>

<style>
  div {
    grid-area: timer;
  }
  .compact {
    flex: none;
    width: min(2.3 * var(--touch), 26vw);
    height: var(--touch);
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    fill: var(--caption);
    stroke: none;
    text-anchor: middle;
  }
  .wedge {
    fill: none;
    stroke: #e8705f;
  }
  .isAlarming text {
    fill: #ff6a57;
  }
  .isAlarming .bells {
    animation: ring 120ms linear infinite alternate;
  }
  .isDefused text {
    fill: var(--teal-light);
  }
  .isDefused .wedge {
    stroke: var(--teal-light);
  }
  @keyframes ring {
    from {
      rotate: -6deg;
    }
    to {
      rotate: 6deg;
    }
  }
</style>
