<!-- @component The achievements, as charges that are proved or still open. -->
<script lang="ts">
  import type { AchievementLine } from '~/bindings';
  import { t } from '~/messages';
  import Meter from './Meter.svelte';

  const { lines }: { lines: AchievementLine[] } = $props();
  const nearestFirst = $derived(lines.toSorted((a, b) => b.count / b.goal - a.count / a.goal));
</script>

<ul>
  {#each nearestFirst as { id, count, goal } (id)}
    {const { name, task } = $derived(t.rapSheet.achievements[id])}
    <li class={{ isEarned: count === goal }}>
      <h3>{name}</h3>
      <p>{task}</p>
      {#if count === goal}
        <span class="title stamp">{t.rapSheet.earned}</span>
      {:else}
        <div class="progress">
          <Meter label={name} value={count} max={goal} />
          <small aria-hidden="true">{t.rapSheet.outOf({ count, of: goal })}</small>
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 7.8rem), 1fr));
    gap: 10px;
  }
  li {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 3px;
    padding: 8px 10px;
    border: 2.5px dashed var(--faded-ink);
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .isEarned {
    border: var(--outline);
    background: var(--caption);
    box-shadow: 3px 3px 0 var(--ink);
  }
  h3 {
    font-size: 1.25rem;
  }
  .stamp {
    justify-self: end;
    padding: 1px 8px;
    border: 4px double;
    font-size: 1.1rem;
    rotate: -7deg;
  }
  .progress {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 6px;
  }
</style>
