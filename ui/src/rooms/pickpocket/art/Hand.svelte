<!-- @component The thief's arm. It lies along the way out, so inside the pocket its sleeve fades to a ghost. -->
<script lang="ts">
  import type { Point } from '~/gestures';
  import { pathOf, split } from './ways';

  interface Props {
    /** From above the pocket's mouth to the centre of what is held. */
    path: Point[];
    /** The y of the mouth. */
    mouth: number;
    pose: 'easy' | 'flinching' | 'frozen';
  }

  const { path, mouth, pose }: Props = $props();

  const id = $props.id();
  /** From what is held back to the cuff. */
  const HAND = 174;
  /** How much of the path the hand and forearm cut across, so that the wrist never kinks. */
  const SLACK = 70;
  /** The sleeve is drawn to each of these lengths, so it is most solid at the cuff. */
  const FADES = [72, 108, 144];
  /** Heights above the path's start, through which the arm curves away to the nearer side. */
  const RISES = [900, 600, 400, 280, 190, 120, 60];

  const { held, angle, sleeve } = $derived.by(() => {
    const [start = { x: 0, y: 0 }, ...rest] = path;
    const side = start.x < 500 ? -1 : 1;
    const upperArm = RISES.map((rise) => ({ x: start.x + (side * rise ** 2) / 700, y: start.y - rise }));
    const [held = start, ...back] = [...upperArm, start, ...rest].reverse();
    const [, arm] = split(back, HAND);
    const [towards = start] = arm;
    const angle = Math.atan2(towards.y - held.y, towards.x - held.x);
    const cuff = { x: held.x + HAND * Math.cos(angle), y: held.y + HAND * Math.sin(angle) };
    return { held, angle, sleeve: [cuff, ...split(arm, SLACK)[1]] };
  });
  const whole = $derived(pathOf(sleeve));
</script>

{#snippet jersey(d: string, width: number)}
  <path {d} stroke-width={width + 10} />
  <path {d} stroke="var(--paper-light)" stroke-width={width} stroke-dasharray="18 18" />
{/snippet}

<g fill="none" stroke="var(--ink)" stroke-linejoin="round">
  <clipPath id="{id}-outside"><rect x="-900" y="-900" width="2800" height={900 + mouth} /></clipPath>
  <path d={whole} stroke-width="40" stroke-opacity="0.14" stroke-dasharray="0 18 18 0" />
  <g stroke-opacity="0.55">
    {#each FADES as length (length)}{@render jersey(pathOf(split(sleeve, length)[0]), 36)}{/each}
  </g>
  <g clip-path="url(#{id}-outside)">{@render jersey(whole, 64)}</g>

  <g
    transform="translate({held.x} {held.y}) rotate({(angle * 180) / Math.PI}) translate(14)"
    fill="#fff"
    stroke-width="5.5"
    stroke-linecap="round"
  >
    <g class={pose}>
      {#if pose === 'flinching'}
        <path
          d="M112 18L84 58q-12 4-10-8l18-34zM124 12l-10 48q-10 8-14-4l4-40zM118-16L92-56q-14-2-10 10l14 30z"
        />
        <path d="M62-58l-12-16M104-68l2-18M66 70L56 84M128 70l8 16" stroke="var(--red)" stroke-width="7" />
      {:else}
        <path d="M116 16q-8 26-30 26-12-4-6-16zM128 12q0 26-16 32-12 0-10-14z" />
      {/if}
      <path
        d="M150-16q-22 2-40-12-16-8-34-8L46-40Q26-36 10-22q-4 14 10 13l28-13 28 8q8 14 0 26l-28 10L20 9Q6 8 10 22q16 14 36 18l34-8q20 0 32-8 16-10 38-8z"
      />
      <path d="M92-12l26 4M94 0h26M92 12l26-4M48-32v6M48 32v-6" stroke-width="3" />
      {#if pose !== 'flinching'}<path d="M128-18q-10-26-36-30-14 6-4 14l14 10" />{/if}
      <path d="M144-19l22-8v54l-22-8z" />
      {#if pose === 'frozen'}
        <path d="M52-54l8-6 8 6 8-6M52 54l8 6 8-6 8 6" fill="none" stroke-width="4" />
        <path
          d="M122-44q2-22 16-20 12 12-16 20zM132 46q22 0 20 14-12 12-20-14z"
          fill="#8fd3e8"
          stroke-width="3.5"
        />
      {/if}
    </g>
  </g>
</g>

<style>
  .flinching {
    animation: flinch 70ms 4 alternate;
  }

  @keyframes flinch {
    to {
      rotate: 5deg;
    }
  }
</style>
