<!-- @component A plain lock, with the panel of its aid. -->
<script lang="ts">
  import type { BoardProps } from './props';
  import { captionFor, uncoachedCaption, wayOf } from './coach';
  import Cutaway from './Cutaway.svelte';
  import Gauge from './Gauge.svelte';
  import Graph from './Graph.svelte';
  import Plate from './Plate.svelte';
  import Stage from './Stage.svelte';

  const { session, tip, isCoached }: BoardProps = $props();
  const { scene, view } = $derived(session);

  const PANELS = { cutaway: Cutaway, stethoscope: Gauge, graph: Graph };

  const Panel = $derived(PANELS[scene.aid]);
</script>

<Stage
  {session}
  caption={(slip) => (isCoached ? captionFor : uncoachedCaption)(scene, view, tip, slip)}
  way={isCoached ? wayOf(view) : 0}
  hasGhost={isCoached && scene.aid === 'cutaway' && scene.wheels === 2}
>
  {#snippet panel()}<Panel {scene} {view} />{/snippet}
  {#snippet plate()}<Plate
      {scene}
      travel={view.travel}
      seconds={session.tick / session.ticksPerSecond}
    />{/snippet}
</Stage>
