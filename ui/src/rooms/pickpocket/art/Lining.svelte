<!--
@component The inside of the coat: dark quilting, and pale satin exactly where the ways are. Each pass covers all the
ways before the next begins, so ways that meet have no wall between them.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scatter, type Layout } from './layout';
  import type { Look } from './looks';
  import Shapes from './Shapes.svelte';
  import { pathOf, straightened } from './ways';

  interface Props {
    look: Look;
    layout: Layout;
    chafed: boolean;
    /** Clip paths: the hole in the outer cloth, and all that is below the mouth. */
    hole: string;
    inside: string;
    /** Drawn over the quilting. The ways open through it. */
    welt: Snippet;
  }

  const { look, layout, chafed, hole, inside, welt }: Props = $props();

  const id = $props.id();
  /** How far the quilting's shadow falls across the satin. */
  const SHADOW = { x: 12, y: 20 };

  const CREASES = 'M20 150L330 40 170 112zM120 250l260 70-150-26zM10 470l250-90-110 56zM230 470l160 30-90-4z';

  const ways = $derived(layout.ways.map(({ spine, width }) => ({ d: pathOf(spine), width })));
  const tapes = $derived(
    layout.ways.map(({ spine, width }) => ({ d: pathOf(straightened(spine, 17)), width })),
  );
  const patches = $derived(
    Array.from({ length: 9 }, (_, index) => {
      const chance = (salt: number) => scatter(layout.hole.left + layout.hole.right + index * 7 + salt);
      const [x, y] = [
        (index % 3) * 340 + 80 + chance(1) * 160,
        Math.floor(index / 3) * 320 + 240 + chance(2) * 160,
      ];
      return `translate(${x} ${y}) rotate(${chance(3) * 40 - 20 + (index % 2) * 90})`;
    }),
  );
</script>

{#snippet along(lines: typeof ways, stroke: string, wider = 0, dashes?: string)}
  {#each lines as { d, width }, index (index)}
    <path {d} {stroke} stroke-width={width + wider} stroke-dasharray={dashes} />
  {/each}
{/snippet}

<defs>
  <pattern id="{id}-quilt" width="64" height="64" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <rect x="-1" y="-1" width="66" height="66" fill={look.quilt} />
    <path d="M0 0h64v12H12v52H0z" fill="var(--ink)" opacity="0.22" />
    <path d="M2 0v64M0 2h64" stroke={look.binding} stroke-width="4" stroke-dasharray="10 6" />
  </pattern>
  <pattern id="{id}-ticking" width="400" height="520" patternUnits="userSpaceOnUse">
    <rect x="-1" y="-1" width="402" height="522" fill={look.satin} />
    <g stroke={look.binding} stroke-width="520">
      <path d="M10 260h400" stroke-dasharray="30 50" opacity="0.24" />
      <path d="M62 260h400" stroke-dasharray="5 75" opacity="0.4" />
    </g>
    <path d={CREASES} fill={look.quilt} opacity="0.22" />
  </pattern>
  <pattern id="{id}-check" width="32" height="32" patternUnits="userSpaceOnUse">
    <rect x="-1" y="-1" width="34" height="34" fill={look.quilt} />
    <path d="M16 0v32" stroke={look.coat} stroke-width="16" opacity="0.35" />
    <path d="M0 16h32" stroke={look.coat} stroke-width="16" opacity="0.35" />
  </pattern>
  <mask id="{id}-shade" maskUnits="userSpaceOnUse" x="-100" y="0" width="1200" height="1300">
    <g stroke-linecap="round">
      {@render along(ways, '#fff')}
      <g transform="translate({SHADOW.x} {SHADOW.y})">{@render along(ways, '#000')}</g>
    </g>
  </mask>
</defs>

<g clip-path={hole}>
  <rect x="-200" width="1400" height="1400" fill="url(#{id}-quilt)" />
  {#each patches as transform, index (index)}
    <g {transform} stroke="var(--ink)" stroke-width="5">
      {#if index % 3 === 1}
        <path d="M-190 0L150-26v52z" fill={look.binding} />
        <path d="M-130 0h280" stroke-dasharray="12 10" stroke-width="4" />
      {:else}
        <path d="M-110-80h220V80h-220z" fill="url(#{id}-check)" />
        <path
          d="M-110-80h220V80h-220z"
          stroke={look.satin}
          stroke-width="20"
          stroke-dasharray="4 26"
          opacity="0.5"
        />
      {/if}
    </g>
  {/each}
  <!-- Tape is sewn in straight lengths, however the wall beside it curves. -->
  <g stroke-linejoin="miter" stroke-miterlimit="1.6" stroke-linecap="square">
    {@render along(tapes, 'var(--ink)', 74)}
    {@render along(tapes, look.binding, 66)}
    <g stroke-linecap="butt">{@render along(tapes, look.satin, 50, '15 13')}</g>
    {@render along(tapes, look.binding, 43)}
  </g>
  <g stroke="var(--ink)" stroke-width="5" stroke-linecap="round">
    {#each layout.clutter as { thing, at, angle, scale }, index (index)}
      <g transform="translate({at.x} {at.y}) rotate({(angle * 180) / Math.PI}) scale({scale})">
        <Shapes of={thing.shapes} />
      </g>
    {/each}
  </g>
</g>
{@render welt()}
<g clip-path={inside} stroke-linecap="round">
  {@render along(ways, chafed ? 'var(--red)' : 'var(--ink)', chafed ? 34 : 12)}
  {@render along(ways, `url(#${id}-ticking)`)}
  <rect x="-100" width="1200" height="1300" fill="var(--ink)" opacity="0.27" mask="url(#{id}-shade)" />
</g>
