<!-- @component What each star is for, and whether it is won. -->
<script lang="ts">
  import type { Stars as StarSet } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { t } from '~/messages';

  interface Props {
    goals: readonly string[];
    met: StarSet;
    /** All the stars won on this level, these included. */
    collected: StarSet;
  }

  const { goals, met, collected }: Props = $props();
</script>

<ul>
  {#each goals as goal, index (goal)}
    {const isMet = $derived(met[index])}
    <li class={{ isMet }}>
      <span class="star" aria-hidden="true"><Stars stars={[collected[index] ?? false]} /></span>
      <span>
        {goal}
        <small class={{ unseen: isMet || !collected[index] }}>
          {isMet ? t.play.goalMet : collected[index] ? t.play.goalMetBefore : t.play.goalOpen}
        </small>
      </span>
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--faded-ink);
    line-height: 1.15;
  }
  .isMet {
    color: var(--ink);
    font-weight: 700;
  }
  .star {
    display: flex;
  }
</style>
