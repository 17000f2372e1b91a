<!-- @component One wheel, with the pin that drives it. A guard hides all of its rim but the top. -->
<script lang="ts">
  import type { SafeScene, SafeWheelView } from '~/bindings';
  import { brass, steel } from './paints';
  import { arc, band, spokes } from './shapes';

  interface Props {
    scene: SafeScene;
    wheel: SafeWheelView;
    clockwise: boolean;
    isSet: boolean;
    /** Whether its pin is on the way round to catch it. */
    isNext: boolean;
  }

  const { scene, wheel, clockwise, isSet, isNext }: Props = $props();

  const RADIUS = 53;
  /** In degrees: how near the pin comes to the peg's centre, and half the width of the fence's tooth. */
  const [TOUCHING, TOOTH] = [27, 5];
  const MILLING = spokes(24, RADIUS - 6, RADIUS - 2);

  const degrees = (steps: number) => (steps / scene.turn) * 360;
  const sight = $derived(degrees(scene.sight) - TOOTH);
  const notch = $derived(degrees(scene.tolerance) + TOOTH);
  const pin = $derived(-TOUCHING - degrees(wheel.slack) * (1 - TOUCHING / 180));
</script>

<circle r={RADIUS} fill={isSet ? 'var(--gold)' : brass.light} />
<g transform="rotate({degrees(wheel.position)})">
  <path d={MILLING} stroke={brass.dark} stroke-width="2" />
  <circle r="24" fill="none" stroke={brass.mid} stroke-width="13" />
  {#if isNext}
    <path
      d={arc(24, pin, clockwise ? 0 : -360)}
      fill="none"
      stroke="var(--teal-dark)"
      stroke-dasharray="0.1 8"
      stroke-width="5"
    />
  {/if}
  <rect x="-5.5" y="-31" width="11" height="14" rx="2" fill="var(--paper-light)" stroke-width="2.5" />
  <g transform="rotate({pin})" fill="var(--teal-light)" stroke-width="2.5">
    <path d="M-7 0l3-24h8l3 24z" />
    <circle cy="-24" r="6" />
  </g>
</g>
<circle r="9" fill={steel.light} stroke-width="2.5" />
{#each wheel.notches as { offset, isGate }, index (index)}
  <path
    d={band(isGate ? 36 : 46, RADIUS + 2, -notch, notch)}
    transform="rotate({degrees(offset)})"
    fill="var(--ink)"
    stroke="none"
  />
{/each}
<path d={band(35, RADIUS + 5, sight, 360 - sight)} fill={steel.dark} />
<path d={arc(RADIUS, -112, -sight - 9)} fill="none" stroke={steel.mid} />
