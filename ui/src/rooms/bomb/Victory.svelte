<!-- @component The victory scene: the clock dies with a wisp of smoke, and the alias mops their brow. -->
<script lang="ts">
  import type { BombScene, BombView } from '~/bindings';
  import { t } from '~/messages';
  import { formatTime } from '~/play/clock';
  import Hero from '~/play/ending/Hero.svelte';
  import type { Reaction } from '~/play/ending/reaction.svelte';
  import Vignette from '~/play/ending/Vignette.svelte';
  import Dynamite from './art/Dynamite.svelte';
  import { paints } from './art/looks';

  const { scene, view, reaction }: { scene: BombScene; view: BombView; reaction: Reaction } = $props();

  const time = $derived(view.secondsLeft === null ? t.bomb.untimed : formatTime(view.secondsLeft * 1000));
  const ends = $derived(scene.wires.slice(0, 4).map(({ colour }) => paints[colour].coat));
  const WISP = 'M0 0c-16-14 14-22 0-38s14-22 4-36';
</script>

<Vignette word={t.bomb.words.fizzled}>
  <g stroke="none">
    <path d="M-400-300H720V210H-400z" fill="var(--teal-dark)" />
    <circle cx="160" cy="130" r="150" fill="var(--teal)" />
    <path class="alarm" d="M-400-300H720V210H-400z" fill="var(--red)" />
  </g>
  <g transform="translate(-6 42) scale(1.45)">
    <Hero {reaction} />
    <g transform="translate(76 36)" stroke-width="1.8">
      <g class="mop">
        <path d="M-14-8Q0-15 12-9l4 22-10-5-8 7-5-9-9 1z" fill="white" />
        <path d="M-8-4h0m8-3h0m-1 13h0m11 1h0" stroke="var(--teal)" stroke-width="3" />
        <path d="M4-4q-5-5 2-6 10-2 13 6 1 9-8 8Q2 3 4-4z" fill="var(--paper-light)" />
      </g>
    </g>
  </g>
  <path d="M-400 182H720v30H-400z" fill="#3a2417" />
  <g transform="translate(232 84)" fill="none">
    <g class="wisp">
      <path d={WISP} stroke-width="11" />
      <path d={WISP} stroke="var(--paper-light)" stroke-width="6" />
    </g>
  </g>
  <g class="charge">
    <g transform="translate(146 126) scale(0.42 0.6)" stroke-width="5"><Dynamite /></g>
    {#each [-1, 1] as side (side)}
      <g transform="translate({232 + side * 34} 100) scale({side} 1)">
        <path class="bell" d="M-17 0a17 17 0 0 1 34 0zM0-17v-5" fill="var(--gold)" />
      </g>
    {/each}
    <rect x="180" y="98" width="104" height="62" rx="8" fill="#8d97ab" />
    <rect x="188" y="106" width="88" height="42" rx="4" fill="var(--ink)" />
    <text class="title" x="232" y="139" font-size={view.secondsLeft === null ? 18 : 34}>{time}</text>
    {#each ends as coat, index (index)}
      {const end = $derived(`M${202 + index * 20} 160q${index * 6 - 9} 16 ${index * 10 - 15} 30`)}
      <path d={end} fill="none" stroke-width="9" />
      <path d={end} fill="none" stroke={coat} stroke-width="4.5" />
    {/each}
  </g>
</Vignette>

<style>
  .alarm {
    opacity: 0;
    animation: calm 900ms ease-in;
  }
  .charge {
    animation: rattle 70ms 10 alternate;
  }
  text {
    fill: var(--teal-light);
    opacity: 0.6;
    stroke: none;
    text-anchor: middle;
    animation: gutter 900ms steps(1);
  }
  .bell {
    rotate: 75deg;
    translate: 22px 12px;
    animation: droop 350ms 700ms cubic-bezier(0.5, 0, 0.5, 1.8) backwards;
  }
  .wisp {
    animation: curl 1100ms 750ms ease-out backwards;
  }
  .mop {
    animation: mop 1100ms 800ms ease-in-out backwards;
  }
  @keyframes calm {
    from,
    65% {
      opacity: 1;
    }
  }
  @keyframes rattle {
    to {
      translate: 3px -2px;
    }
  }
  @keyframes gutter {
    from,
    70% {
      opacity: 1;
    }
    50%,
    85% {
      opacity: 0.1;
    }
  }
  @keyframes droop {
    from {
      rotate: 15deg;
      translate: 0;
    }
  }
  @keyframes curl {
    from {
      opacity: 0;
      scale: -1 0.2;
      translate: 0 16px;
    }
  }
  @keyframes mop {
    from {
      opacity: 0;
      translate: 4px 50px;
    }
    20%,
    65% {
      opacity: 1;
      translate: 0 -2px;
    }
    42%,
    82% {
      translate: -36px -4px;
    }
  }
</style>
