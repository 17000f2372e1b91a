<!-- @component The Little Museum's wall in small, with these prizes on their hooks. The new wing's hooks show once it has one. -->
<script lang="ts">
  import type { Prize } from '~/bindings';
  import { t } from '~/messages';
  import Hook from './Hook.svelte';
  import { FIRST_PRIZES, PRIZES } from './prizes';

  const { prizes }: { prizes: readonly Prize[] } = $props();
  const hooks = $derived(prizes.every((prize) => FIRST_PRIZES.includes(prize)) ? FIRST_PRIZES : PRIZES);
  const filled = $derived(hooks.filter((hook) => prizes.includes(hook)));
</script>

<div
  role="img"
  aria-label={t.jobs.wall({ filled: filled.length, hooks: hooks.length })}
  style:--columns={hooks.length / 2}
>
  {#each hooks as hook (hook)}<Hook prize={filled.includes(hook) ? hook : undefined} />{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 4px 6px;
    width: min(100%, var(--columns) * var(--touch));
    margin: 0 auto 6px;
    padding: 5px 8px;
    border: var(--outline);
    background: var(--halftone), #6b4f7d;
  }
</style>
