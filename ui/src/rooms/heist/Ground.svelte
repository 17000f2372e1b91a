<!-- @component What security marks on the floor, under all that stands on it: darkness, scent, wires and rounds. -->
<script lang="ts">
  import type { HeistScene } from '~/bindings';
  import { isLive } from './circuits';
  import Patrols from './Patrols.svelte';
  import { LAYERS } from './watchers';
  import type { GroundProps } from './watchers/kind';
  import Wires from './Wires.svelte';

  const { plan, watch, rounds }: GroundProps & { rounds: Pick<HeistScene, 'patrols' | 'alarmPatrols'> } =
    $props();
  const isRinging = $derived(isLive(watch, 'alarm'));
</script>

{#each LAYERS as { Ground }, layer (layer)}<Ground {plan} {watch} />{/each}
<Wires {plan} {watch} />
<Patrols {plan} patrols={rounds.patrols} alarmPatrols={rounds.alarmPatrols} {isRinging} />
