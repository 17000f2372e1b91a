<!-- @component The wheels behind glass, with every notch on show. -->
<script lang="ts">
  import { t } from '~/messages';
  import { brass, steel } from '../art/paints';
  import { NUMBERS, band, spokes } from '../art/shapes';

  interface Props {
    /** Each one's gate, and then its false gates. */
    wheels: number[][];
    /** In tenths of a number. */
    tolerance: number;
    chosen: number;
    onchoose: (wheel: number) => void;
  }

  const { wheels, tolerance, chosen, onchoose }: Props = $props();

  const degrees = (numbers: number) => (numbers / NUMBERS) * 360;
  const mouth = $derived(degrees(tolerance / 10) + 2);
</script>

<div style:--frame={brass.mid}>
  {#each wheels as notches, wheel (wheel)}
    <button
      aria-label={t.safeEditor.wheel({ wheel: wheel + 1, number: notches[0] ?? 0 })}
      aria-pressed={wheel === chosen}
      onclick={() => onchoose(wheel)}
    >
      <svg viewBox="-62 -62 124 124" stroke="var(--ink)" stroke-width="3" aria-hidden="true">
        <circle r="56" fill={wheel === chosen ? 'var(--gold)' : brass.mid} />
        <path d={spokes(20, 49, 55)} stroke={brass.dark} stroke-width="2" />
        {#each notches as number, notch (notch)}
          <path
            d={band(notch === 0 ? 35 : 46, 57, -mouth, mouth)}
            transform="rotate({-degrees(number)})"
            fill="var(--night-dark)"
            stroke={notch === 0 ? 'var(--paper-light)' : steel.mid}
            stroke-width="2.5"
          />
        {/each}
        <circle r="29" fill={wheel === chosen ? 'var(--paper-light)' : steel.light} />
        <text y="13">{notches[0]}</text>
      </svg>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    height: 100%;
    padding: 5px;
    border: var(--outline);
    border-radius: 14px;
    background:
      linear-gradient(#4d5872, #4d5872) center / 100% 9% no-repeat,
      var(--night-dark);
    box-shadow: inset 0 0 0 3px var(--frame);
  }
  button {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border-radius: 9px;
  }
  [aria-pressed='true'] {
    background: #f8dc7240;
  }
  [aria-pressed='false'] svg {
    scale: 0.86;
  }
  button:focus-visible {
    outline-color: var(--paper-light);
  }
  svg {
    width: 100%;
    height: 100%;
  }
  text {
    fill: var(--ink);
    font-size: 36px;
    font-weight: 700;
    stroke: none;
    text-anchor: middle;
  }
  @container board (aspect-ratio > 1.25) {
    div {
      grid-auto-flow: row;
      grid-auto-rows: minmax(0, 1fr);
      grid-template: none / minmax(0, 1fr);
      background-size: 9% 100%;
    }
  }
</style>
