<!-- @component A clue, drawn as the thing that holds it. A cog with a figure stands for that wheel's number. -->
<script lang="ts">
  import type { SafeClue } from '~/bindings';
  import { brass, steel } from '../art/paints';
  import { NUMBERS, knurl, polar, spokes, times } from '../art/shapes';
  import { twoDigits } from './words';

  const { clue }: { clue: SafeClue } = $props();

  const COG = knurl(9, 12, 15);
  const dayPlace = (day: number) =>
    `translate(${32 + ((day + 1) % 7) * 16} ${38 + Math.floor((day + 1) / 7) * 12})`;
</script>

{#snippet cog(wheel: number, x: number, y: number)}
  <g transform="translate({x} {y})">
    <path d={COG} fill="var(--teal-light)" stroke-width="2" />
    <text y="7" font-size="20">{wheel + 1}</text>
  </g>
{/snippet}

{#snippet digits(x: number, way: number)}
  <g transform="translate({x} 58) scale({way} 1)" stroke-width="2">
    <path d="M-20 8l9-17 9 17z" fill="var(--red)" />
    <circle cx="11" r="8" fill="var(--night-light)" />
  </g>
{/snippet}

{#snippet pan(wheel: number, x: number, y: number)}
  <path d="M{x - 22} {y + 40}l22-40 22 40" fill="none" stroke={brass.light} stroke-width="2" />
  {@render cog(wheel, x, y + 27)}
  <path d="M{x - 25} {y + 40}h50c-6 13-44 13-50 0z" fill={brass.mid} />
{/snippet}

<svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMax" aria-hidden="true">
  {#if clue.is === 'calendar'}
    <path d="M18 8h124v80l-10 10H18z" fill="var(--paper-light)" />
    <path d="M142 88h-10v10z" fill="var(--paper-dark)" />
    <path d="M18 8h124v19H18z" fill="var(--red)" />
    <path d="M40 3v12M120 3v12" stroke-width="5" />
    {#each times(31) as day (day)}
      <text transform={dayPlace(day + 1)} y="3" font-size="9" opacity="0.55">{day + 1}</text>
    {/each}
    {@render cog(clue.wheel, 80, 16)}
    <g transform={dayPlace(clue.day)}>
      <path
        d="M8-13C-22-20-22 14 0 14s20-24-4-29"
        fill="var(--paper-light)"
        stroke="var(--red)"
        stroke-width="3"
      />
      <text y="7" font-size="20">{clue.day}</text>
    </g>
  {:else if clue.is === 'note'}
    {const side = $derived(clue.isFirst ? 1 : -1)}
    <g transform="translate(80 52) rotate({-4 * side})">
      <g transform="scale({side} 1)">
        <path d="M14-38h44v78H14" fill="none" stroke="var(--paper)" stroke-dasharray="3 6" stroke-width="2" />
        <path d="M-64-40H16l-7 12 9 9-8 11 7 12-9 9 8 13-6 16h-74z" fill="var(--paper-light)" />
        <path d="M-58 30H2M-58-26H2" stroke="var(--teal)" stroke-width="1" />
        <circle cx="-24" cy="-38" r="5" fill="var(--red)" />
      </g>
      {@render cog(clue.wheel, -46 * side, 2)}
      <text x={-11 * side} y="21" font-size="54">{clue.digit}</text>
      <text class="lost" x={36 * side} y="19" font-size="46">?</text>
    </g>
  {:else if clue.is === 'ledger'}
    <path d="M6 16h148v80H6z" fill="var(--teal-dark)" />
    <path
      d="M80 14C60 5 34 7 12 10v78c22-3 48-5 68 4 20-9 46-7 68-4V10c-22-3-48-5-68 4z"
      fill="var(--paper-light)"
    />
    <path d="M88 28h54M88 72h54M88 80h54M18 49h56M18 82h56" stroke="var(--paper-dark)" stroke-width="1.5" />
    <path d="M80 14v78" />
    <path d="M124 7v17l5-4 5 4V8z" fill="var(--red)" stroke-width="2" />
    {@render cog(clue.wheels[0], 54, 31)}
    {@render cog(clue.wheels[1], 54, 66)}
    <path d="M20 66h14M27 59v14M86 47h9M86 54h9" stroke-width="3.5" />
    <text x="121" y="62" font-size={clue.total > 99 ? 26 : 32}>{clue.total}</text>
    <path d="M100 67h42" stroke="var(--red)" />
  {:else if clue.is === 'telegram'}
    <g transform="rotate(-2 80 50)">
      <path d="M5 12h150v82H5z" fill="var(--caption)" />
      <path d="M5 12h150v20H5z" fill="var(--night-light)" />
      <path d="M14 22h96" stroke="var(--paper-light)" stroke-dasharray="0 7 9 7 9 7 0 7" stroke-width="3.5" />
      <path d="M136 5l-12 15h9l-5 15 16-19h-9l6-11z" fill="var(--gold)" stroke-width="2" />
      <path d="M10 43h140v38H10z" fill="var(--paper-light)" stroke-width="1.5" />
      {@render cog(clue.wheels[0], 29, 62)}
      {@render cog(clue.wheels[1], 79, 62)}
      <path d="M49 58h10M49 66h10M99 62h12M105 56v12" stroke-width="3.5" />
      <text x="130" y="72" font-size="27">{clue.gap}</text>
    </g>
  {:else if clue.is === 'mirror'}
    <path d="M8 36h56v46H8z" fill="var(--paper-light)" />
    <path d="M14 82l-4 15M58 82l4 15" stroke-width="4" />
    {@render digits(36, 1)}
    {@render cog(clue.wheels[0], 36, 28)}
    <path d="M92 98c4-12 40-12 44 0z" fill={brass.mid} />
    <ellipse cx="114" cy="47" rx="40" ry="44" fill={brass.mid} />
    <ellipse cx="114" cy="47" rx="33" ry="37" fill="#cfe6f2" stroke-width="2" />
    <path d="M87 42l12-22M132 72l8-14" stroke="#fff" stroke-width="3" />
    {@render digits(114, -1)}
    {@render cog(clue.wheels[1], 114, 28)}
  {:else if clue.is === 'scales'}
    <path d="M76 18h8v68c10 2 16 6 17 12H59c1-6 7-10 17-12z" fill={brass.mid} />
    {@render pan(clue.wheels[0], 30, 40)}
    {@render pan(clue.wheels[1], 130, 6)}
    <path d="M30 40L130 6" stroke-width="8" />
    <path d="M30 40L130 6" stroke={brass.light} stroke-width="3.5" />
    <circle cx="80" cy="23" r="6" fill={brass.light} />
  {:else}
    <g transform="translate(48 51)">
      <circle r="46" fill={brass.mid} />
      <circle r="39" fill="var(--night-dark)" />
      <path d={spokes(20, 34, 38)} stroke="var(--paper)" stroke-width="1.2" />
      <path d={knurl(12, 12, 14)} fill={steel.light} stroke-width="1.5" />
      {#each clue.numbers as number (number)}
        {const at = $derived(polar(26, (number / NUMBERS) * 360))}
        {#each [1.5, 4, 6.5] as ridge (ridge)}
          <circle
            cx={at.x}
            cy={at.y}
            r={ridge}
            fill="none"
            stroke="#fff"
            stroke-dasharray="11 2.5"
            stroke-width="1.2"
          />
        {/each}
      {/each}
    </g>
    <path d="M92 12h64v80H92z" fill="var(--paper-light)" />
    <path d="M112 6h24v11h-24z" fill="var(--paper-dark)" stroke-width="1.5" />
    {#each clue.numbers as number, index (number)}
      <text
        x={109 + (index % 2) * 29}
        y={(clue.numbers.length > 4 ? 38 : 49) + Math.floor(index / 2) * 24}
        font-size="21"
      >
        {twoDigits(number)}
      </text>
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  /* Not the title face, whose 7 is too like its 1. */
  text {
    fill: var(--ink);
    font-weight: 700;
    letter-spacing: -0.04em;
    stroke: none;
    text-anchor: middle;
  }
  .lost {
    fill: var(--paper);
  }
</style>
