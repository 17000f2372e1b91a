<!-- @component The coat at rest, cut open with pinking shears. It runs on past the rules' edges, to fill any panel. -->
<script lang="ts">
  import { between, distance, type Point } from '~/gestures';
  import type { Layout } from './layout';
  import Lining from './Lining.svelte';
  import type { Look } from './looks';
  import { pathOf, segmentsOf } from './ways';

  interface Props {
    look: Look;
    layout: Layout;
    /** Whether the item is rubbing on the cloth. */
    chafed?: boolean;
  }

  const { look, layout, chafed = false }: Props = $props();

  const id = $props.id();
  const TOOTH = 15;
  const BUTTONS = [560, 800, 1040, 1280];

  const { left, right, top, bottom } = $derived(layout.hole);
  const edge = $derived(
    pinked([
      { x: left + 8, y: top },
      { x: left - 8, y: bottom - 60 },
      { x: left + 56, y: bottom + 10 },
      { x: right - 60, y: bottom },
      { x: right + 8, y: bottom - 66 },
      { x: right - 8, y: top },
    ]),
  );
  const flap = $derived(`M${left + 10} ${top}l22-84q6-22 34-22H${right - 66}q28 0 34 22l22 84z`);

  /** The row beside the pocket, except where the shears have been. */
  const buttons = $derived(
    BUTTONS.filter((y) => y > bottom + 60 || (layout.isLapelLeft ? left : 1000 - right) > 150),
  );

  function pinked(corners: Point[]): string {
    const teeth = segmentsOf(corners).flatMap(([from, to]) => {
      const length = distance(from, to);
      const count = 2 * Math.ceil(length / TOOTH / 2);
      return Array.from({ length: count }, (_, index) => {
        const { x, y } = between(from, to, index / count);
        const out = ((index % 2) * TOOTH) / length;
        return { x: x - (to.y - from.y) * out, y: y + (to.x - from.x) * out };
      });
    });
    return `${pathOf([...teeth, ...corners.slice(-1)])}z`;
  }
</script>

{#snippet button(x: number, y: number, scale: number)}
  <g transform="translate({x} {y}) scale({scale})" stroke-linecap="round">
    <circle cx="7" cy="9" r="44" fill="var(--ink)" stroke="none" opacity="0.4" />
    <circle r="42" fill={look.quilt} stroke="var(--ink)" stroke-width="8" />
    <circle r="28" stroke={look.binding} stroke-width="6" />
    <path d="M-11-11h.1m22 0h.1m0 22h.1m-22 0h.1" stroke={look.satin} stroke-width="10" />
  </g>
{/snippet}

<g fill="none" stroke-linejoin="round">
  <defs>
    <pattern id="{id}-weave" width="60" height="60" patternUnits="userSpaceOnUse">
      <rect x="-1" y="-1" width="62" height="62" fill={look.coat} />
      <path d={look.weave} stroke={look.thread} stroke-width="4" stroke-linecap="round" />
    </pattern>
    <clipPath id="{id}-hole"><path d={edge} /></clipPath>
    <clipPath id="{id}-inside"><rect x="-500" y={top} width="2000" height="1500" /></clipPath>
  </defs>

  <rect x="-900" y="-700" width="2800" height="2600" fill="url(#{id}-weave)" />
  <g
    transform={layout.isLapelLeft ? undefined : 'matrix(-1 0 0 1 1000 0)'}
    stroke="var(--ink)"
    stroke-width="8"
  >
    <path
      d="M1080 260q60 300 10 640 90-320-10-640zM1240 60q-50 240 0 520-10-280 0-520zM380 1500q30-220 130-340-60 170-70 340zM700 1500q-4-180 60-300-24 150-10 300zM12 440h-30v1460h30z"
      fill="var(--ink)"
      stroke="none"
      opacity="0.35"
    />
    <path d="M14 470L-420-700h560z" fill="var(--paper-light)" />
    <path d="M-90-700l-60 640L14 400l40-460-40-640z" fill={look.binding} />
    <path d="M14 470v1430" />
    <path d="M36 500v1400" stroke={look.satin} stroke-width="4" stroke-dasharray="14 12" opacity="0.6" />
    <path d="M30 490L330-50l-70-40 110-50-40-560H100z" fill="var(--ink)" stroke="none" opacity="0.4" />
    <path d="M14 470Q220 200 300-70l-84-30 120-60-40-540H60Q110-100 14 470z" fill={look.thread} />
    <path
      d="M54 376Q204 160 270-56l-108-42 146-76"
      stroke={look.satin}
      stroke-width="4"
      stroke-dasharray="14 12"
      opacity="0.6"
    />
    <path d="M14 470Q-200 200-330-70l84-30-120-60 40-540h100Q-200-100 14 470z" fill={look.thread} />
    <path d="M170 40l52-22" stroke-linecap="round" />
    {#each BUTTONS as y (y)}{@render button(-130, y, 1)}{/each}
    {#each buttons as y (y)}
      <path d="M104 {y}h68" stroke-linecap="round" />
      {@render button(104, y, 1)}
    {/each}
  </g>

  <path d={flap} fill="var(--ink)" opacity="0.4" transform="translate(12 -10)" />
  <path d={flap} fill={look.coat} stroke="var(--ink)" stroke-width="8" />
  <path
    d="M{left + 36} {top}l19-72q3-12 18-12H{right - 73}q15 0 18 12l19 72z"
    fill={look.thread}
    stroke={look.satin}
    stroke-width="4"
    stroke-dasharray="14 12"
  />
  {#each [0.3, 0.7] as share (share)}{@render button(left + (right - left) * share, top - 44, 0.75)}{/each}

  <path d={edge} stroke="var(--ink)" stroke-width="24" stroke-linejoin="miter" />
  <path d={edge} stroke="#d9cdb4" stroke-width="15" stroke-linejoin="miter" />
  <Lining {look} {layout} {chafed} hole="url(#{id}-hole)" inside="url(#{id}-inside)">
    {#snippet welt()}
      <path d={edge} stroke="var(--ink)" stroke-width="4" />
      <path
        d="M{left - 18} {top}H{right + 18}v46H{left - 18}z"
        fill={look.coat}
        stroke="var(--ink)"
        stroke-width="8"
      />
      <path d="M{left} {top + 23}H{right}" stroke={look.satin} stroke-width="4" stroke-dasharray="14 12" />
    {/snippet}
  </Lining>
</g>
