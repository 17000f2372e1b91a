<!-- @component String that hangs under a row of snapshots, from each stage to the one that needs it. -->
<script lang="ts">
  import type { JobHandover } from '~/bindings';
  import { t } from '~/messages';
  import { goodsUrl } from '~/shared/jobs/goods';
  import Twine from './Twine.svelte';

  const { handovers, columns }: { handovers: JobHandover[]; columns: number } = $props();

  /** The middle of a stage's snapshot, in hundredths of the row. */
  const across = (stage: number) => ((stage + 0.5) * 100) / columns;
  /** A string that passes under another stage hangs lower. */
  const sag = (from: number, to: number) => (Math.abs(to - from) > 1 ? 75 : 45);
  const strings = $derived(
    handovers.map(
      ({ from, to }) => `M${across(from)} 0Q${across((from + to) / 2)} ${2 * sag(from, to)} ${across(to)} 0`,
    ),
  );
</script>

<span class="strings">
  <Twine path={strings.join('')} />
  {#each handovers as { thing, from, to } (from)}
    <img
      src={goodsUrl(thing)}
      alt={t.jobs.things[thing].gives({ stage: to + 1 })}
      draggable="false"
      style:left="{across((from + to) / 2)}%"
      style:top="{sag(from, to)}%"
    />
  {/each}
</span>

<style>
  .strings {
    position: relative;
    display: block;
    height: calc(var(--touch) * 0.85);
    margin-top: -3px;
  }
  img {
    position: absolute;
    z-index: 1;
    width: calc(var(--touch) * 0.78);
    padding: 2px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--paper-light);
    translate: -50% -42%;
  }
</style>
