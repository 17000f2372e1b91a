<!-- @component The time lock, whose hand runs down as the dial turns, over the drill bits that are left. -->
<script lang="ts">
  import type { SafeScene } from '~/bindings';
  import { t } from '~/messages';
  import { brass, steel } from '../art/paints';
  import { band, polar, sparkle, spokes, times } from '../art/shapes';

  const { scene, travel, holesLeft }: { scene: SafeScene; travel: number; holesLeft: number } = $props();
  const words = t.safeClues.timeLock;

  const LOW_TURNS = 2;

  const { turns, holes } = $derived(scene.room ?? { turns: 1, holes: 0 });
  // Rounded down, so that a turn that is shown can be made.
  const left = $derived(Math.max(Math.floor(turns * 10 - (travel * 10) / scene.turn), 0) / 10);
  const hand = $derived((1 - left / turns) * 360);
  const star = $derived(polar(43, (scene.parTurns / turns) * 360));
</script>

<div>
  <svg viewBox="-52 -52 104 104" role="img" aria-label={words.label({ left, par: scene.parTurns })}>
    <circle r="49" fill={brass.mid} stroke-width="4" />
    <circle r="42" fill="var(--ink)" />
    <path
      d={band(30, 42, Math.max(hand, 1), 360)}
      fill={left < LOW_TURNS ? 'var(--red)' : 'var(--teal-light)'}
      stroke="none"
    />
    <path d={spokes(turns, 30, 42)} stroke-width="1.5" />
    <path d={sparkle(star.x, star.y, 13)} fill="var(--gold)" stroke-width="2" />
    <path d="M-7-28L0-50l7 22z" transform="rotate({hand})" fill="var(--red)" stroke-width="2" />
    <circle r="31" fill="var(--paper-light)" />
    <text class="title" y="4" font-size="27">{words.left({ turns: left })}</text>
    <text class="title" y="17" font-size="11.5">{words.name}</text>
  </svg>
  <svg viewBox="0 0 {holes * 52} 18" role="img" aria-label={t.safeClues.holes({ holes: holesLeft })}>
    {#each times(holes) as bit (bit)}
      <g transform="translate({bit * 52 + 3} 9)" stroke-width="2">
        <path d="M0-6h13V6H0z" fill={brass.light} />
        {#if bit < holesLeft}
          <path d="M13-5h25l8 5-8 5H13z" fill={steel.light} />
          <path d="M18 5l5-10M25 5l5-10M32 5l5-10" />
        {:else}
          <path d="M13-5h7l-3 4 4 2-2 4h-6z" fill={steel.mid} />
        {/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) 17% / minmax(0, 1fr);
    width: 100cqw;
    height: min(100cqh, 122cqw);
    will-change: transform;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  text {
    fill: var(--ink);
    stroke: none;
    text-anchor: middle;
  }
</style>
