<!-- @component The time played. It changes once a second, without animation frames or commands. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import Readout from '~/kit/Readout.svelte';
  import { t } from '~/messages';
  import { formatTime } from './clock';

  interface Timed {
    tick: number;
    ticksPerSecond: number;
    isOver: boolean;
    now(): number;
  }

  const { session }: { session: Timed } = $props();
  let glances = $state(0);

  const shown = $derived.by(() => {
    void glances;
    const ticks = session.isOver ? session.tick : session.now();
    return formatTime((ticks / session.ticksPerSecond) * 1000);
  });

  $effect(() => {
    const timer = setInterval(() => glances++, 250);
    return () => clearInterval(timer);
  });
</script>

<Readout label={t.play.time} icon={Timer} value={shown} />
