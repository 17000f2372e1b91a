<!-- @component A job as a comic page, which is filled in as its stages are won. A finished one leads with its verdict. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import History from '@lucide/svelte/icons/history';
  import Map from '@lucide/svelte/icons/map';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { AttemptView, PlaySource, StoryPanel as Panel } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Heading from '~/kit/Heading.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { formatTime } from '~/play/clock';
  import { navigation } from '~/state/navigation.svelte';
  import { roomOf } from '~/state/rooms';
  import Twist from './daily/Twist.svelte';
  import { help } from './help';
  import EditCopy from './maker/EditCopy.svelte';
  import PlanningBoard from './planning/PlanningBoard.svelte';
  import { routeTo } from '~/shared/jobs/offers';
  import { prizesBefore } from '~/shared/prizes';
  import { totalMillis } from './results';
  import StagePanel from './StagePanel.svelte';
  import StoryPanel from './StoryPanel.svelte';
  import { taskOf } from './task';
  import Verdict from './Verdict.svelte';

  const { attempt, file }: { attempt: string; file: AttemptView } = $props();
  const { story, stages, rival, stars, next, best, underWay, approach, planning } = $derived(file);
  const current = $derived(stages.find((stage) => !stage.result));
  const forged = $derived(stages.filter((stage) => stage.decoy));
  /** The one that was left on a plinth, or else the first that was made. */
  const decoy = $derived((forged.find(({ game }) => game === 'heist') ?? forged[0])?.decoy);
  /** Whether the stages wait for the choice of an approach. */
  const isUnplanned = $derived(approach !== null && planning?.chosen === null);

  let isPlanning = $state(false);
  $effect(() => (isPlanning ? navigation.onBack(() => (isPlanning = false)) : undefined));

  /** Odile says `text` to the player. */
  const tip = (scene: Panel['scene'], text: string): Panel => ({
    scene,
    cast: (['odile', 'you'] as const).map((role) => ({ role, mood: 'sly' })),
    text,
  });
  const opening = $derived(
    story.opening.length > 0 || file.origin === 'campaign'
      ? story.opening
      : [tip('rooftop', t.jobs.tipOff[file.origin])],
  );
  /** The museum has hooks only for the story's prizes, so a job with no ending of its own ends elsewhere. */
  const getaway: Panel = {
    scene: 'rooftop',
    cast: (['prize', 'you'] as const).map((role) => ({ role, mood: 'glad' })),
    text: t.jobs.stockEnding,
  };
  const ending = $derived(story.ending.length > 0 ? story.ending : [getaway]);
  const hung = $derived([...prizesBefore(story.prize), story.prize]);

  /** Opens the page where the reader left off. */
  const inView = (isHere: boolean) => (panel: HTMLElement) => {
    if (isHere) panel.scrollIntoView({ block: 'center' });
  };

  function play(source: PlaySource | null) {
    if (source && current) navigation.go({ room: roomOf(current.game), play: source });
  }
</script>

{#if isPlanning && planning}
  <PlanningBoard {attempt} {story} {planning} />
{:else}
  <Screen title={localise(story.title)} {help}>
    {#snippet tools()}
      {#if file.canBeCopied}<EditCopy {attempt} />{/if}
    {/snippet}
    <div class="book">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="page" tabindex="0">
        <ol>
          {#if stars}
            <li class="verdict"><Verdict {attempt} {file} {stars} /></li>
            {#each ending as panel, beat (panel)}<li>
                <StoryPanel {panel} prize={story.prize} {hung} {decoy} {beat} />
              </li>{/each}
            <li class="flashback"><Heading text={t.jobs.flashback} /></li>
          {/if}
          {#if file.daily?.twist}
            <li class="twist">
              <Twist date={file.daily.date} twist={file.daily.twist} prize={story.prize} />
            </li>
          {/if}
          {#if rival}
            {const taunt = $derived(rival.isSelf ? t.jobs.ownTaunt : t.jobs.taunt)}
            {const millis = $derived(totalMillis(rival.results))}
            <li>
              <StoryPanel
                panel={tip('street', taunt({ time: formatTime(millis, true) }))}
                prize={story.prize}
                {rival}
              />
            </li>
          {:else}
            {#each opening as panel, beat (panel)}<li>
                <StoryPanel {panel} {beat} prize={story.prize} />
              </li>{/each}
          {/if}
          {#if !isUnplanned}
            {#if approach}<li class="flashback"><Heading text={localise(approach)} /></li>{/if}
            {#each stages as stage, index (stage)}
              <li {@attach inView(stage === current && (index > 0 || !!planning?.chosen))}>
                <StagePanel {file} {stage} {index} />
              </li>
            {/each}
          {/if}
        </ol>
      </div>
      <div class="row">
        {#each underWay as { attempt: id, stagesWon } (id)}
          <Button
            label={t.jobs.underWay({ stage: stagesWon + 1 })}
            icon={History}
            onclick={() => navigation.replace({ room: 'jobs', id })}
          />
        {/each}
        {#if best}
          <Button
            label={t.jobs.best}
            icon={Trophy}
            onclick={() => navigation.replace({ room: 'jobs', id: best })}
          />
        {/if}
        {#if planning && !isUnplanned}
          <Button
            label={approach ? t.jobs.planning.change : t.jobs.planning.packTools}
            icon={Map}
            onclick={() => (isPlanning = true)}
          />
        {/if}
        {#if isUnplanned}
          <Button label={t.jobs.planning.open} icon={Map} tone="gold" onclick={() => (isPlanning = true)} />
        {:else if current}
          <Button label={taskOf(current)} icon={ArrowRight} tone="gold" onclick={() => play(file.play)} />
        {:else if next}
          <Button
            label={t.jobs.nextJob}
            icon={ArrowRight}
            tone="gold"
            onclick={async () => navigation.replace(await routeTo(next))}
          />
        {:else}
          <Button label={t.shell.back} tone="gold" onclick={() => navigation.leave()} />
        {/if}
      </div>
    </div>
  </Screen>
{/if}

<style>
  .book {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 10px;
    max-width: 76rem;
    height: 100%;
    margin: 0 auto;
  }
  .page {
    position: relative;
    overflow: hidden auto;
    border: var(--outline);
    background: var(--paper);
    color: var(--ink);
    scroll-padding: 10px;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    min-height: 100%;
    padding: 10px;
  }
  li {
    flex: 1 1 max(19rem, 30%);
    min-width: 0;
    rotate: 0.4deg;
  }
  li:nth-child(odd) {
    rotate: -0.4deg;
  }
  /* Where panels share a row, their gutters do not line up with the next row's. */
  li:nth-child(4n),
  li:nth-child(4n + 1) {
    flex-grow: 4;
  }
  .verdict,
  .twist,
  .flashback {
    flex-basis: 100%;
  }
  .flashback {
    padding-top: 8px;
  }
  .row > :global(button) {
    flex: 1 1 auto;
    max-width: min(100%, 24rem);
  }
</style>
