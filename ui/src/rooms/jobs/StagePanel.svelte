<!-- @component One stage of a job: what is to be done, what the last stage handed on, and how it went. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import type { AttemptStage, AttemptView, Rival, StageResult } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { localise, t } from '~/messages';
  import { formatTime } from '~/play/clock';
  import BoardButton from '~/play/online/BoardButton.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { player } from '~/state/player.svelte';
  import { roomOf } from '~/state/rooms';
  import { manifestOf } from '~/play/manifest';
  import { toolUrl } from '~/play/stage';
  import HandoverTag from './HandoverTag.svelte';
  import StagePicture from './StagePicture.svelte';
  import { taskOf } from './task';

  const { file, stage, index }: { file: AttemptView; stage: AttemptStage; index: number } = $props();
  const { stages, handovers, rival } = $derived(file);
  const { game, variety, edge, result, tool } = $derived(stage);
  const task = $derived(taskOf(stage));
  const theirs = $derived(rival?.results[index]);
</script>

{#snippet score({ name, portrait }: Pick<Rival, 'name' | 'portrait'>, { stars, millis }: StageResult)}
  <Portrait svg={portrait} {name} size="calc(var(--touch) * 0.75)" framed />
  <Stars {stars} />
  <span>{formatTime(millis, true)}</span>
{/snippet}

{#snippet tags(end: 'from' | 'to')}
  {#each handovers.filter((handover) => handover[end] === index) as handover (handover.from)}
    <HandoverTag
      {handover}
      isLeaving={end === 'from'}
      isInHand={!!stages[handover.from]?.result}
      decoy={stages[handover.to]?.decoy}
    />
  {/each}
{/snippet}

<section>
  <div class={['art', { isLater: !edge }]}>
    <div class="words"><Caption>{localise(stage.brief) || t.jobs.stages[game].brief}</Caption></div>
    <StagePicture {file} {stage} {index} />
  </div>
  <div class="foot">
    <h2>{index + 1}. {task}</h2>
    {#if result}<span class={['title stamp', result.edge]}>{t.jobs.grades[result.edge]}</span>{/if}
    {@render tags('to')}
    {@render tags('from')}
  </div>
  {#if tool}
    <p>
      <img class="tool" src={toolUrl(tool)} alt={t.tools[tool].name} /><span>{t.tools[tool].effect}</span>
    </p>
  {/if}
  {#if result}
    <div class="own">
      <p>{@render score(player.current, result)}</p>
      {#if stage.level}<BoardButton digest={stage.level} label={t.boards.ofStage({ task })} compact />{/if}
    </div>
  {:else if edge && edge !== 'even'}
    {const Trend = $derived(edge === 'ahead' ? TrendingUp : TrendingDown)}
    {const setback = $derived(edge === 'behind' && manifestOf(game).varieties?.()[variety]?.setback)}
    <p class={edge}><Trend aria-hidden="true" /><span>{setback || t.jobs.edges[edge][game]}</span></p>
  {/if}
  {#if rival && theirs}
    <p>
      {@render score(rival, theirs)}
      <!-- A replay would give away a combination or an order. -->
      {#if result}
        <Button
          label={t.jobs.watchRival({ name: localise(rival.name), task })}
          icon={Eye}
          compact
          onclick={() => navigation.go({ room: roomOf(game), play: { to: 'watch', run: theirs.run } })}
        />
      {/if}
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    border: 4px solid var(--ink);
    background: var(--paper-light);
    overflow-wrap: anywhere;
  }
  .art {
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow: hidden;
    background: var(--night);
    isolation: isolate;
  }
  .isLater {
    --caption: var(--paper-light);
    background: var(--paper-light);
  }
  .words {
    padding: 8px 10px 0 8px;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    padding: 5px 10px 7px;
    border-top: var(--outline);
    isolation: isolate;
  }
  .tool {
    width: calc(var(--touch) * 0.6);
  }
  h2 {
    flex: 1 1 60%;
    font-size: min(1.5rem, 10vw);
  }
  .stamp {
    margin-top: -16px;
    padding: 2px 8px;
    border: 5px double;
    background: var(--paper-light);
    font-size: calc(var(--touch) * 0.55);
    rotate: -9deg;
    animation: stamp 260ms 250ms cubic-bezier(0.6, 0, 1, 1) backwards;
  }
  .ahead {
    color: var(--teal-dark);
  }
  .behind {
    color: var(--red-dark);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 5px 10px;
    border-top: var(--outline);
    font-weight: 700;
    line-height: 1.2;
  }
  .own {
    display: flex;
    align-items: center;
    border-top: var(--outline);
  }
  .own > p {
    flex: 1;
    border-top: 0;
  }
  .own > :global(button) {
    margin: 5px 10px 8px 0;
  }
  p > span {
    flex: 1;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.5;
    }
  }
</style>
