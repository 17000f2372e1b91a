<!-- @component In the first level, a ghost finger draws the solver's next leg whenever the thief stands idle. -->
<script lang="ts">
  import type { HeistCell } from '~/bindings';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import type { Session } from '~/play/session.svelte';
  import type { Planner } from './planner.svelte';
  import type { Viewport } from './viewport.svelte';

  const { session, planner, viewport }: { session: Session<'heist'>; planner: Planner; viewport: Viewport } =
    $props();

  const isIdle = $derived(
    session.view.route.length === 0 && !planner.sketch && !planner.hints.shown && !session.isOver,
  );
  let leg = $state.raw<HeistCell[]>([]);

  $effect(() => {
    if (!isIdle) return;
    let isCurrent = true;
    void session.ask({ ask: 'hint' }, { lesson: true }).then((answer) => {
      if (isCurrent && answer.is === 'hint' && answer.hint.is === 'go')
        leg = [session.view.thief, ...answer.hint.cells];
    });
    return () => {
      isCurrent = false;
      leg = [];
    };
  });
</script>

<div><GhostFinger path={leg.map((cell) => viewport.pixelsOf(cell))} seconds={1 + leg.length / 8} /></div>

<style>
  /* A pale trail would be lost on marble. */
  div :global(polyline) {
    stroke: var(--night);
  }
</style>
