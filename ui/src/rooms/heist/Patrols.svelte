<!-- @component The guards' rounds, dotted on the floor, and those that the alarm sends them to in red dashes. -->
<script lang="ts">
  import type { HeistCell } from '~/bindings';
  import CircuitBadge from './art/CircuitBadge.svelte';
  import { placed, polyline } from './art/shapes';
  import type { Plan } from './plan';
  import Cap from './watchers/guard/Mark.svelte';

  interface Props {
    plan: Plan;
    patrols: HeistCell[][];
    alarmPatrols: HeistCell[][];
    isRinging: boolean;
  }

  const { plan, patrols, alarmPatrols, isRinging }: Props = $props();

  /** Each stretch once, or a round that comes back the same way would fill its own gaps. */
  function stretchesOf(patrol: HeistCell[]): string {
    const stretches = patrol.map((cell, index) =>
      [cell, patrol.at(index - 1) ?? cell]
        .map((end) => polyline([plan.squareOf(end)]))
        .sort()
        .join(' '),
    );
    return [...new Set(stretches)].map((stretch) => `M${stretch}`).join('');
  }
  const pathOf = (rounds: HeistCell[][]) =>
    rounds
      .filter((round) => round.length > 1)
      .map(stretchesOf)
      .join('');

  const calm = $derived(pathOf(patrols.filter((_, guard) => !isRinging || !alarmPatrols[guard]?.length)));
  const alarmed = $derived(pathOf(alarmPatrols));
  const posts = $derived(alarmPatrols.flatMap((round) => round.slice(0, 1)));
</script>

<!-- Each line has a pale edge, to show on dark floors. -->
<g class="patrols" fill="none" stroke-dasharray="0 10">
  <path d={calm} stroke="var(--paper-light)" stroke-width="5.5" opacity="0.55" />
  <path d={calm} stroke="#3d56a3" stroke-width="3.5" />
</g>
<g class="alarm-patrols" fill="none" opacity={isRinging ? 1 : 0.75}>
  <g stroke-dasharray="5 8.33" stroke-dashoffset="-4.17">
    <path d={alarmed} stroke="var(--paper-light)" stroke-width="5" opacity="0.7" />
    <path d={alarmed} stroke="var(--red)" stroke-width="2.8" />
  </g>
  {#each posts as post, index (index)}
    <g transform={placed(plan.squareOf(post))}>
      <circle
        r="14"
        fill="var(--paper-light)"
        fill-opacity="0.8"
        stroke="var(--red)"
        stroke-width="2.5"
        stroke-dasharray="4 4.8"
      />
      <g transform="scale(0.42)"><Cap /></g>
      <g transform="translate(12 -12) scale(0.75)"><CircuitBadge circuit="alarm" isLive={isRinging} /></g>
    </g>
  {/each}
</g>
