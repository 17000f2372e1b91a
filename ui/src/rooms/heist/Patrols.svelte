<!-- @component The guards' rounds, dotted on the floor. -->
<script lang="ts">
  import type { HeistCell } from '~/bindings';
  import { polyline } from './art/shapes';
  import type { Plan } from './plan';

  const { plan, patrols }: { plan: Plan; patrols: HeistCell[][] } = $props();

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
  const rounds = $derived(
    patrols
      .filter((patrol) => patrol.length > 1)
      .map(stretchesOf)
      .join(''),
  );
</script>

<path d={rounds} fill="none" stroke="#3d56a3" stroke-width="3.5" stroke-dasharray="0 10" opacity="0.7" />
