<!-- @component A finished challenge's two sides, the winner first, with each stage's grade and the time. -->
<script lang="ts">
  import type { AttemptView, Rival } from '~/bindings';
  import Portrait from '~/kit/Portrait.svelte';
  import { localise, t } from '~/messages';
  import { formatTime } from '~/play/clock';
  import { player } from '~/state/player.svelte';
  import { totalMillis } from './results';

  const { file, rival }: { file: AttemptView; rival: Rival } = $props();
  const you = $derived({
    name: t.jobs.you,
    portrait: player.current.portrait,
    results: file.stages.flatMap(({ result }) => result ?? []),
  });
</script>

<ol class="paper">
  {#each file.beatsRival ? [you, rival] : [rival, you] as { name, portrait, results }, place (place)}
    <li>
      <Portrait svg={portrait} size="calc(var(--touch) * 0.85)" framed />
      <div>
        <p><bdi>{localise(name)}</bdi> <span>{formatTime(totalMillis(results), true)}</span></p>
        <p class="grades">
          {#each results as { edge }, stage (stage)}
            <span class={['title', edge]}>{t.jobs.grades[edge]}</span>
          {/each}
        </p>
      </div>
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 10px 6px;
  }
  li + li {
    border-top: 2px dashed var(--faded-ink);
  }
  div {
    flex: 1;
    min-width: 0;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .grades {
    justify-content: start;
    gap: 3px;
  }
  .title {
    padding: 1px 5px;
    border: 2px solid;
    font-size: 0.9rem;
  }
  .ahead {
    color: var(--teal-dark);
  }
  .behind {
    color: var(--red-dark);
  }
</style>
