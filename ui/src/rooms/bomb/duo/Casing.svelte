<!-- @component What the note asks about: a serial plate, a battery, the maker's mark and perhaps a lamp. -->
<script lang="ts">
  import type { BombCasing, BombLamp } from '~/bindings';
  import { t } from '~/messages';
  import Glyph from './Glyph.svelte';
  import { marks, suits } from './glyphs';

  const { casing, lamp }: { casing: BombCasing; lamp?: BombLamp } = $props();
  const text = t.duo.casing;
  const CELL_PITCH = 21;
</script>

<ul class="paper" aria-label={text.name}>
  <li>
    <svg viewBox="-46 -28 92 56" role="img" aria-label={text.serial({ serial: String(casing.serial) })}>
      <rect x="-43" y="-19" width="86" height="38" rx="4" fill="var(--gold)" transform="rotate(-3)" />
      <rect x="-38" y="-14" width="76" height="28" stroke-width="1" transform="rotate(-3)" />
      <text y="9" transform="rotate(-3)">{casing.serial}</text>
    </svg>
    <small class="title" aria-hidden="true">{text.labels.serial}</small>
  </li>
  <li data-part="cells">
    <svg viewBox="-38 -28 76 56" role="img" aria-label={text.cells(casing)}>
      <rect x="-36" y="-26" width="72" height="52" rx="5" fill="var(--night-dark)" />
      {#each { length: casing.cells }, cell (cell)}
        <g transform="translate({(cell - (casing.cells - 1) / 2) * CELL_PITCH})" stroke-width="2">
          <path d="M-4-22h8v5h-8z" fill="#d5dae4" />
          <rect x="-9" y="-18" width="18" height="39" rx="3" fill="var(--teal-light)" />
          <path d="M-9-15q0-3 3-3H6q3 0 3 3v10H-9z" fill="#ffb066" />
          <path d="M2-1-5 10h4l-1 8 7-11H1z" fill="var(--ink)" stroke="none" />
        </g>
      {/each}
    </svg>
    <small class="title" aria-hidden="true">{text.labels.cells}</small>
  </li>
  <li data-part="mark">
    <svg viewBox="-29 -28 58 56" role="img" aria-label={text.mark(casing)}>
      <circle r="26" fill="var(--paper-light)" />
      <g transform="scale(0.88)"><Glyph glyph={marks[casing.mark]} /></g>
    </svg>
    <small class="title" aria-hidden="true">{text.labels.mark}</small>
  </li>
  {#if lamp}
    {const suit = $derived(lamp.shown.at(-1))}
    {const cuts = $derived(lamp.cutsToGo ?? 0)}
    <li>
      {#key suit}
        <svg
          class={{ isLit: suit }}
          viewBox="-29 -28 58 56"
          role="img"
          aria-label={text.lamp({ suit: suit ?? 'dark', cuts })}
        >
          {#if suit}<path d="M-25-21l-6-5M25-21l6-5M-28-4h-7M28-4h7" stroke="var(--caption)" />{/if}
          <path d="M-22 20V-4a22 22 0 0 1 44 0v24z" fill={suit ? 'var(--caption)' : 'var(--night-light)'} />
          {#if suit}
            <g transform="scale(0.76)"><Glyph glyph={suits[suit]} /></g>
          {:else}
            <path
              d="M-6 19-9-2l4 4 5-6 5 6 4-4-3 21M-15-6a15 15 0 0 1 9-12"
              stroke="#8d97ab"
              stroke-width="2"
            />
          {/if}
          <rect x="-26" y="19" width="52" height="7" rx="2" fill="#d5dae4" />
        </svg>
      {/key}
      <small class="title" aria-hidden="true">{text.labels.lamp({ cuts })}</small>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    justify-content: space-evenly;
    gap: 4px;
    padding: 5px 4px 2px;
    border-radius: 8px;
    background: var(--halftone), #55627f;
  }
  li {
    display: grid;
    justify-items: center;
    min-width: 0;
  }
  svg {
    max-width: 100%;
    height: 3.3em;
    overflow: visible;
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }
  text {
    fill: var(--ink);
    stroke: none;
    font-size: 26px;
    font-weight: 700;
    text-anchor: middle;
  }
  small {
    padding-top: 2px;
    color: white;
    font-size: 0.9em;
  }
  .isLit {
    animation: light 420ms ease-out;
  }
  @keyframes light {
    from {
      scale: 1.7;
    }
  }
</style>
