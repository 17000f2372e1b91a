<!-- @component The office wall: the railway beyond the window, the clock, and the watchman behind frosted glass. -->
<script lang="ts">
  import Ear from '@lucide/svelte/icons/ear';
  import { untrack } from 'svelte';
  import type { SafeSpellKind } from '~/bindings';
  import SoundWords from '~/kit/SoundWords.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import { cue } from '~/sound';
  import { brass } from '../art/paints';
  import { spokes, times } from '../art/shapes';
  import { WATCHMAN } from '../art/watchman';
  import { DIN, noiseOf, type Noise } from './noises';

  const { session, kind }: { session: Session<'safe'>; kind?: SafeSpellKind } = $props();

  const SKYLINE = 'M6 70V40h12V28h12v18h9V34l8-12 8 12v14h10V38h14v8h9V30h14v12h12v28z';

  let words = $state<SoundWords>();
  let width = $state(0);
  let height = $state(0);

  const second = $derived(Math.floor(session.tick / session.ticksPerSecond));
  const suspicion = $derived(session.view.watch?.suspicion ?? 0);
  const isIn = $derived(session.status.is === 'lost');
  const isRunning = $derived(!session.isWaiting && !session.isPaused && !session.isOver);

  function make(noise: Noise | undefined, tone: 'red' | 'teal' | 'paper') {
    if (!noise) return;
    cue(noise.cue);
    words?.shout(noise.word, { x: noise.from * width, y: height * 0.6 }, tone);
  }

  $effect(() =>
    session.onUpdate(({ events, isRedrawn }) => {
      if (!isRedrawn)
        for (const event of events) make(noiseOf(event), event.is === 'heard' ? 'red' : 'paper');
    }),
  );
  // A second at a time, so that a pause silences it.
  $effect(() => {
    void second;
    if (isRunning && kind) untrack(() => make(DIN[kind], 'teal'));
  });
</script>

<div class={['outside', kind, { isIn, isRunning }]} bind:clientWidth={width} bind:clientHeight={height}>
  <svg class="window" viewBox="0 0 120 84" aria-hidden="true">
    <svg x="6" y="4" width="108" height="72" viewBox="6 4 108 72">
      <path d="M0 0h120v84H0z" fill="#4a5f9e" stroke="none" />
      <path d="M96 9a10 10 0 108 15 9 9 0 01-8-15z" fill="var(--paper-light)" stroke="none" />
      <path d={SKYLINE} fill="var(--night-dark)" stroke="none" />
      <path
        d="M22 34v14M47 38v14M94 36v14"
        stroke="var(--caption)"
        stroke-dasharray="0 6"
        stroke-linecap="square"
      />
      {#if kind === 'train'}
        <g class="carriages">
          {#each times(3) as carriage (carriage)}
            <g transform="translate({carriage * 64})" stroke-width="2">
              <path d="M2 62V40q0-7 7-7h46q7 0 7 7v22z" fill="var(--teal)" />
              <path d="M9 40h11v11H9zM26 40h11v11H26zM43 40h11v11H43z" fill="var(--caption)" />
              <path d="M14 63h0M22 63h0M42 63h0M50 63h0" stroke-width="8" />
            </g>
          {/each}
        </g>
      {/if}
      <path d="M0 68h120M6 68l9 9 9-9 9 9 9-9 9 9 9-9 9 9 9-9 9 9 9-9 9 9 9-9" fill="none" />
    </svg>
    <path d="M6 4h108v72H6zM60 4v72" fill="none" stroke-width="8" />
    <path d="M6 4h108v72H6zM60 4v72" fill="none" stroke="var(--wood)" stroke-width="3.5" />
    <path d="M1 75h118v7H1z" fill="var(--wood)" />
  </svg>

  <svg class="clock" viewBox="-30 -2 60 96" aria-hidden="true">
    <path d="M-16 40h32v42l-16 9-16-9z" fill="var(--wood)" />
    <path d="M-10 50h20v29h-20z" fill="var(--night-dark)" stroke-width="1.5" />
    <path d="M0 50v18" stroke={brass.light} />
    <circle cy="70" r="5.5" fill={brass.light} stroke-width="1.5" />
    <path class="bell" d="M-11 13c0-15 22-15 22 0z" fill={brass.light} />
    <g transform="translate(0 33)">
      <circle r="23" fill="var(--wood)" />
      <circle r="18" fill={kind === 'clock' ? 'var(--teal-light)' : 'var(--paper-light)'} stroke-width="2" />
      <path d={spokes(12, 14, 17)} stroke-width="1.2" />
      <path d="M0-13V0l7 5" fill="none" />
    </g>
    {#if kind === 'clock'}<path d="M-17 7l-9-5M17 7l9-5M-22 14l-7-1M22 14l7-1" stroke="var(--caption)" />{/if}
  </svg>

  <svg class="door" viewBox="0 0 120 96" preserveAspectRatio="xMidYMin" aria-hidden="true">
    <path d="M3 2h114v900H3z" fill="var(--wood)" />
    <path d="M14 112h92v70H14z" fill="#5e381f" />
    <svg x="14" y="9" width="92" height="80" viewBox="-46 -80 92 80">
      <path class="glass" d="M-50-90H50V9H-50z" stroke="none" />
      <g class="watchman" stroke="none">
        <path d="M-36-18l-120-50v80z" fill="#fff6d6" opacity="0.7" />
        <path d={WATCHMAN} fill="var(--ink)" />
        <path d="M-22 0v60h18l4-40 4 40h18V0z" fill="var(--ink)" />
        {#if isIn || suspicion > 0}<path d="M-16-60l13 3-10 4z" fill="#fff" />{/if}
      </g>
      <path d="M-46-30l40-50M-46-14l53-66M20 0l26-32" stroke="#fff" stroke-width="4" opacity="0.16" />
    </svg>
    <path d="M14 9h92v80H14z" fill="none" />
    <circle cx="10" cy="98" r="5" fill={brass.light} />
  </svg>

  <div
    class="suspicion"
    role="meter"
    aria-label={t.safePatrol.suspicion}
    aria-valuenow={suspicion}
    aria-valuemin={0}
    aria-valuemax={100}
  >
    <span style:scale="1 {suspicion / 100}"></span>
    <Ear size="100%" strokeWidth={2.8} aria-hidden="true" />
    <i style:bottom="{session.view.watch?.wary}%"></i>
  </div>
  <p class="unseen" aria-live="assertive">{kind && t.safePatrol.now({ kind })}</p>
  <SoundWords bind:this={words} />
</div>

<style>
  .outside {
    --wood: #8a5632;
    position: relative;
    display: grid;
    grid-template:
      'window clock door suspicion' minmax(0, 1fr) / minmax(0, 12fr) minmax(0, 6fr) minmax(0, 12fr)
      auto;
    gap: 0 2px;
    padding: 4px 5px 0;
    overflow: hidden;
    background: var(--halftone), repeating-linear-gradient(90deg, var(--night-light) 0 26px, #2a3859 0 52px);
  }
  @container surroundings (aspect-ratio < 1.5) {
    .outside {
      grid-template:
        'window door suspicion' minmax(0, 1fr)
        'clock door suspicion' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr) auto;
    }
  }
  /* In the flow, WebKit would make each as tall as the whole grid. */
  .outside > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
    will-change: transform;
  }
  .window {
    grid-area: window;
  }
  svg.clock {
    grid-area: clock;
  }
  .door {
    grid-area: door;
  }
  .glass {
    fill: #8fa0b8;
    transition: fill 400ms;
  }
  .near .glass {
    fill: var(--caption);
  }
  .isIn .glass {
    fill: var(--red);
  }
  /* Far down the corridor, he is small and faint. */
  .watchman {
    opacity: 0.45;
    scale: 0.3;
    translate: 26px -26px;
    transition: all 400ms;
  }
  .near .watchman,
  .isIn .watchman {
    opacity: 0.92;
    scale: 0.82;
    translate: 2px 1px;
  }
  .isRunning .carriages {
    animation: pass 330ms linear infinite;
  }
  .isRunning.clock .bell {
    animation: ring 90ms infinite alternate;
  }
  .suspicion {
    position: relative;
    grid-area: suspicion;
    width: max(22px, 4cqw);
    margin-bottom: 5px;
    border: var(--outline);
    border-radius: 8px;
    overflow: hidden;
    background: var(--paper-light);
  }
  .suspicion > * {
    position: absolute;
    inset: auto 0 0;
  }
  .suspicion :global(svg) {
    position: absolute;
    top: 2px;
    height: auto;
    color: var(--ink);
  }
  span {
    height: 100%;
    background: var(--red);
    transform-origin: bottom;
    transition: scale 120ms;
  }
  i {
    border-top: var(--outline);
  }
  @keyframes pass {
    to {
      translate: -64px 0;
    }
  }
  @keyframes ring {
    from {
      translate: -2px 0;
    }
    to {
      translate: 2px 0;
    }
  }
</style>
