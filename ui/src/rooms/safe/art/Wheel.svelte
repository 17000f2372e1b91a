<!-- @component One wheel, with the pin that drives it. All of its rim but the top lies in shadow. -->
<script lang="ts">
  import type { SafeScene, SafeWheelView } from '~/bindings';
  import { brass, steel } from './paints';
  import { arc, band, polar, spokes } from './shapes';

  interface Props {
    scene: SafeScene;
    wheel: SafeWheelView;
    clockwise: boolean;
    isSet: boolean;
    /** Whether its pin is on the way round to catch it. */
    isNext: boolean;
  }

  const { scene, wheel, clockwise, isSet, isNext }: Props = $props();

  const RADIUS = 56;
  /** In degrees: how near the pin comes to the peg's centre. */
  const TOUCHING = 27;
  /** In degrees: how much wider than its tolerance a notch is cut, to take the fence's tooth. */
  const FLARE = 6;
  const MILLING = spokes(20, RADIUS - 7, RADIUS - 1);

  const degrees = (steps: number) => (steps / scene.turn) * 360;
  const sight = $derived(degrees(scene.sight) - FLARE / 2);
  const mouth = $derived(degrees(scene.tolerance) + FLARE);
  const { position, slack } = $derived(wheel);
  const pin = $derived(-TOUCHING - degrees(slack) * (1 - TOUCHING / 180));

  const [gate, falseGate] = $derived([notch(37), notch(48)]);

  /** A notch that is cut down to the radius `floor`: its sides and floor, and the same closed at the rim. */
  function notch(floor: number) {
    const corners = [
      polar(RADIUS, -mouth),
      polar(floor, -mouth / 2),
      polar(floor, mouth / 2),
      polar(RADIUS, mouth),
    ];
    const cut = `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}`;
    return { cut, hole: cut + arc(RADIUS + 2.5, mouth, -mouth).replace('M', 'L') };
  }
</script>

<circle r={RADIUS} fill={isSet ? 'var(--gold)' : brass.light} />
<g transform="rotate({degrees(position)})">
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
  {const { cut, hole } = $derived(isGate ? gate : falseGate)}
  <g transform="rotate({degrees(offset)})">
    <path d={hole} fill="var(--night-dark)" stroke="none" />
    <path d={cut} fill="none" stroke-width="6" />
    <path d={cut} fill="none" stroke={isGate ? 'var(--paper-light)' : steel.mid} stroke-width="2.5" />
  </g>
{/each}
<path d={band(34, RADIUS + 3, sight, 360 - sight)} fill="#6b4c26" stroke="none" />
<path d={arc(RADIUS + 1.5, sight, 360 - sight)} fill="none" stroke-width="4" stroke-linecap="butt" />
<path d={MILLING} transform="rotate({degrees(position)})" stroke="var(--night-dark)" stroke-width="2" />
