<!-- @component A lock with a watchman: what goes on outside, its timetable, and a meter of the dial's noise. -->
<script lang="ts">
  import { t } from '~/messages';
  import { uncoachedCaption, wheelInHand } from '../coach';
  import Gauge from '../Gauge.svelte';
  import type { BoardProps } from '../props';
  import Stage from '../Stage.svelte';
  import { patrolCaption } from './coach';
  import Meter from './Meter.svelte';
  import Outside from './Outside.svelte';
  import Timetable from './Timetable.svelte';

  const { session, tip, isLesson, isCoached }: BoardProps = $props();
  const { scene, view } = $derived(session);

  const spells = $derived(scene.patrol?.spells ?? []);
  const seconds = $derived(session.tick / session.ticksPerSecond);
  const index = $derived(view.watch?.spell ?? 0);
  const kind = $derived(spells[index]?.kind);
  const isCovered = $derived(!!kind && view.watch?.silentSpeed === null);
  /** The lesson shows the first turn, and each change of direction. */
  const way = $derived.by(() => {
    if (!isLesson || view.set === scene.wheels) return 0;
    return view.travel === 0 ? 1 : wheelInHand(view) < view.set ? (view.clockwise ? -1 : 1) : 0;
  });
</script>

<Stage
  {session}
  caption={(slip) =>
    isCoached ? patrolCaption(scene, view, kind, tip, slip) : uncoachedCaption(scene, view, tip, slip)}
  {way}
  hasGhost={isLesson}
>
  {#snippet surroundings()}
    <div class="night">
      <Outside {session} {kind} />
      <Timetable {spells} {index} {seconds} />
    </div>
  {/snippet}
  {#snippet panel()}
    <Gauge {scene} {view} isLow />
    {#if isCovered}<p class="title">{t.safePatrol.deaf}</p>{/if}
  {/snippet}
  {#snippet plate()}
    {#if view.watch}<Meter {scene} watch={view.watch} {seconds} />{/if}
  {/snippet}
</Stage>

<style>
  .night {
    display: grid;
    grid-template: minmax(0, 1fr) clamp(40px, 20cqmin, 64px) / minmax(0, 1fr);
    height: 100%;
  }
  p {
    position: absolute;
    left: 4%;
    padding: 0.1em 0.5em;
    border: var(--outline);
    background: var(--teal-light);
    color: var(--ink);
    font-size: 1.2rem;
    rotate: -6deg;
  }
</style>
