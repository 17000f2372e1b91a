<!-- @component The coat at rest, cut away to show one pocket. It is drawn ten times smaller than the rules count. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PickpocketPocket, PickpocketScene } from '~/bindings';
  import { looks } from './looks';

  interface Props {
    scene: PickpocketScene;
    pocket: PickpocketPocket;
    /** Whether the item is rubbing on the cloth. */
    chafed?: boolean;
    /** The index of a bell that is ringing. */
    ringing?: number;
    /** Drawn on top, in the same units. */
    children: Snippet;
  }

  const { scene, pocket, chafed = false, ringing, children }: Props = $props();

  const id = $props.id();
  const weaves = {
    banker: 'M20 0v80M60 0v80',
    duchess: 'M0 40L40 0l40 40-40 40zM36 40h8M40 36v8',
    captain: 'M0 20l20-20M0 40L40 0M0 60L60 0M0 80L80 0M20 80l60-60M40 80l40-40M60 80l20-20',
    inspector: 'M14 0v80M26 0v80M0 14h80M0 26h80M60 0v80M0 60h80',
  };

  const look = $derived(looks[scene.mark]);
  const mouth = $derived(scene.mouth / 10);
  const width = $derived(pocket.width / 10);
  const spine = $derived(pocket.spine.map(([x, y]) => `${x / 10},${y / 10}`).join(' '));
  const opening = $derived((pocket.spine[0]?.[0] ?? 0) / 10);
</script>

<svg
  viewBox="0 0 {scene.size[0] / 10} {scene.size[1] / 10}"
  aria-hidden="true"
  fill="none"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <defs>
    <pattern id="{id}-weave" width="80" height="80" patternUnits="userSpaceOnUse">
      <rect width="80" height="80" fill={look.coat} />
      <path d={weaves[scene.mark]} stroke={look.weave} stroke-width="4" />
    </pattern>
    <pattern
      id="{id}-dots"
      width="13"
      height="13"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <circle cx="6" cy="6" r="2.8" fill="var(--ink)" opacity="0.22" />
    </pattern>
    <clipPath id="{id}-cloth"><rect x="-700" y={mouth} width="2400" height="2000" /></clipPath>
  </defs>

  <g clip-path="url(#{id}-cloth)">
    <rect x="-700" width="2400" height="2000" fill="url(#{id}-weave)" />
    <path
      d="M-10 200q50 300 0 640 80-330 0-640zM1010 380q-60 300-10 660-90-340 10-660zM420 1200q20-160 90-260-40 130-40 260z"
      fill="var(--ink)"
      opacity="0.35"
    />
    {#each [330, 630, 930] as y (y)}
      <g transform="translate(-75 {y})" stroke="var(--ink)" stroke-width="7">
        <circle r="44" fill={look.weave} />
        <circle r="30" stroke-width="3" />
        <path d="M-10-10l20 20m0-20l-20 20" stroke={look.lining} stroke-width="5" />
      </g>
    {/each}
    <polyline
      points={spine}
      stroke="var(--ink)"
      stroke-width={width + 44}
      opacity="0.45"
      transform="translate(9 12)"
    />
    <polyline points={spine} stroke={look.weave} stroke-width={width + 44} />
    <polyline
      points={spine}
      stroke={look.lining}
      stroke-width={width + 34}
      stroke-dasharray="4 20"
      stroke-linecap="butt"
      opacity="0.8"
    />
    <polyline
      points={spine}
      stroke={chafed ? 'var(--red)' : 'var(--ink)'}
      stroke-width={width + (chafed ? 36 : 18)}
    />
    <polyline points={spine} stroke={look.lining} stroke-width={width} />
    <polyline points={spine} stroke="url(#{id}-dots)" stroke-width={width} />
    <polyline points={spine} stroke={look.lining} stroke-width={width - 56} transform="translate(5 8)" />
    <polyline points={spine} stroke={look.coat} stroke-width="5" stroke-dasharray="12 20" opacity="0.35" />
  </g>

  {#each [-1, 1] as side (side)}
    <g transform="translate({opening + (side * (width + 8)) / 2} {mouth}) scale({side} 1)">
      <path
        d="M1800-8H22Q0-8 0 14v6q0 22 22 22h1778z"
        fill={look.weave}
        stroke="var(--ink)"
        stroke-width="9"
      />
      <path d="M26 17h1774" stroke={look.lining} stroke-width="4" stroke-dasharray="14 14" />
    </g>
  {/each}

  {#each pocket.bells as [x, y], index (index)}
    <g transform="translate({x / 10} {y / 10})" stroke="var(--ink)" stroke-width="5">
      <g class={{ ringing: ringing === index }}>
        <circle cy="21" r="7" fill="var(--ink)" />
        <path d="M0-24l-17-10v18zl17-10v18z" fill="var(--red)" stroke-width="4" />
        <path d="M-24 17q8-8 8-22a16 17 0 0132 0q0 14 8 22z" fill="#d5dbe6" />
        <path d="M-7-9q-1 10-4 17" stroke="#fff" />
      </g>
    </g>
  {/each}
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .ringing {
    scale: 1.4;
    animation: ring 90ms infinite alternate;
  }

  @keyframes ring {
    from {
      rotate: -25deg;
    }
    to {
      rotate: 25deg;
    }
  }
</style>
