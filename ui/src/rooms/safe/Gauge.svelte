<!-- @component What the stethoscope hears, as a needle, over a lamp for each wheel. -->
<script lang="ts">
  import type { SafeScene, SafeView } from '~/bindings';
  import { t } from '~/messages';
  import Glass from './art/Glass.svelte';
  import { brass, rubber, steel } from './art/paints';
  import { band, times } from './art/shapes';
  import { wheelInHand } from './coach';
  import Lamp from './Lamp.svelte';

  interface Props {
    scene: SafeScene;
    view: SafeView;
    /** For a low panel: it leaves out the stethoscope, and puts the lamps beside the needle. */
    isLow?: boolean;
  }

  const { scene, view, isLow = false }: Props = $props();
  const { set, clockwise, loudness } = $derived(view);
  const inHand = $derived(wheelInHand(view));

  const SCALE = { from: -72, to: 72 };
  const EARPIECES = 'M24 22C-2 34 6 84 38 104 70 84 78 34 52 22';
  const TUBE = 'M17 82q8 16 21 22 13-6 21-22M38 104c0 40-26 50-22 100s-10 90-10 200';

  const stride = $derived((SCALE.to - SCALE.from) / scene.loudest);
  const needle = $derived(SCALE.from + Math.max(loudness - 0.5, -0.2) * stride);
  const viewBox = $derived(isLow ? `82 2 ${222 + scene.wheels * 66} 128` : '-4 0 308 176');

  function lampPlace(wheel: number): string {
    if (isLow) return `translate(${333 + wheel * 66} 70) scale(1.4)`;
    return `translate(${188 + (wheel - (scene.wheels - 1) / 2) * 54} 151)`;
  }
</script>

<Glass label={t.safe.gauge({ loudness, loudest: scene.loudest })} {viewBox}>
  {#if !isLow}
    <g fill="none">
      <path d={EARPIECES} stroke-width="10" />
      <path d={EARPIECES} stroke={steel.light} stroke-width="4" />
      <path d={TUBE} stroke-width="15" />
      <path d={TUBE} stroke={rubber} stroke-width="8" />
    </g>
    <ellipse cx="26" cy="21" rx="8" ry="6.5" fill="var(--paper-light)" />
    <ellipse cx="50" cy="21" rx="8" ry="6.5" fill="var(--paper-light)" />
  {/if}

  <g transform="translate(188 108)">
    <path d="M-102 2a102 102 0 01204 0v8a8 8 0 01-8 8H-94a8 8 0 01-8-8z" fill={brass.mid} stroke-width="4" />
    <path d="M-92 2a92 92 0 01184 0v6H-92z" fill="var(--paper-light)" />
    {#each times(scene.loudest) as level (level)}
      {const from = $derived(SCALE.from + level * stride + 1.5)}
      <path
        d={band(74 - level * 6, 83, from, from + stride - 3)}
        fill={level === scene.loudest - 1
          ? 'var(--gold)'
          : level < loudness
            ? 'var(--teal-light)'
            : 'var(--paper-dark)'}
        stroke-width="2.5"
      />
    {/each}
    <text class="title" y="-61" transform="rotate({SCALE.to - stride / 2})">{t.safe.words.click}</text>
    <path
      class="needle"
      d="M-4 0L0-58 4 0z"
      fill="var(--red)"
      stroke-width="2.5"
      style:rotate="{needle}deg"
    />
    <circle r="10" fill={brass.light} />
  </g>
  {#each times(scene.wheels) as wheel (wheel)}
    <g transform={lampPlace(wheel)}>
      <Lamp {wheel} {set} {inHand} {clockwise} />
    </g>
  {/each}
</Glass>

<style>
  .needle {
    transition: rotate 80ms ease-out;
  }
  text {
    fill: var(--ink);
    font-size: 13px;
    stroke: none;
    text-anchor: middle;
  }
</style>
