<!-- @component The board on which a draft's stages are pinned, with string for each hand-over. -->
<script lang="ts">
  import Split from '@lucide/svelte/icons/split';
  import type { DraftStage, JobDraft, JobFinding } from '~/bindings';
  import { JOB_STAGES } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Heading from '~/kit/Heading.svelte';
  import { details, localise, t } from '~/messages';
  import Photo from '../planning/Photo.svelte';
  import Pin from '../planning/Pin.svelte';
  import Strings from '../planning/Strings.svelte';
  import { taskOf } from '../task';
  import Blank from './Blank.svelte';
  import type { Sheet } from './sheet';
  import { photoOf } from './stages';

  interface Props {
    draft: JobDraft;
    finding?: JobFinding;
    onopen: (sheet: Sheet) => void;
    onfork: () => unknown;
  }

  const { draft, finding, onopen, onfork }: Props = $props();
  const text = t.maker.plan;
  const [LEAST, MOST] = JOB_STAGES;
  const isForked = $derived(draft.routes.length > 1);

  const handoversOf = (stages: DraftStage[]) =>
    stages.flatMap(({ gives }, from) => (gives ? [{ ...gives, from }] : []));

  /** The verdict names one flaw at a time, but string that runs backwards is plain to see. */
  const isTroubled = (route: number, index: number, { gives }: DraftStage) =>
    (finding?.route === route && finding.stage === index) || (gives !== null && gives.to < index);
</script>

<section>
  <Heading text={text.title} />
  <div class="cork">
    {#each draft.routes as { approach, stages }, route (route)}
      {const columns = $derived(Math.max(stages.length, LEAST))}
      {const handovers = $derived(handoversOf(stages))}
      <div class="route">
        {#if isForked}
          <button class="card" onclick={() => onopen({ is: 'approach', route })}>
            <Pin />
            <bdi class="title">{localise(approach.title)}</bdi>
            {localise(approach.text) || text.noPitch}
          </button>
        {/if}
        <div class="wall" style:--columns={columns}>
          <div>
            <ol>
              {#each { length: columns }, index (index)}
                {const stage = $derived(stages[index])}
                {#if stage}
                  {const photo = $derived(photoOf(stage))}
                  {const title = $derived(localise(stage.level.title))}
                  {const flag = $derived(isTroubled(route, index, stage) && t.maker.verdict.flag)}
                  <li>
                    <button
                      aria-label={details(
                        t.maker.stage.title({ number: index + 1, task: taskOf(photo) }),
                        title,
                        flag,
                      )}
                      onclick={() => onopen({ is: 'stage', at: { route, stage: index } })}
                    >
                      <Photo stage={photo} number={index + 1} />
                      <bdi class="two-lines tape">{title}</bdi>
                      {#if flag}<span class="title flag">{flag}</span>{/if}
                    </button>
                  </li>
                {:else}
                  <li class="blank">
                    <Blank label={text.add} onclick={() => onopen({ is: 'new-stage', route })} />
                    <Pin />
                  </li>
                {/if}
              {/each}
            </ol>
            {#if handovers.length > 0}<Strings {handovers} {columns} />{/if}
          </div>
        </div>
        {#if handovers.length === 0 && stages.length > 1}<p>{text.stringTip}</p>{/if}
        {#if stages.length >= LEAST && stages.length < MOST}
          <div class="spare">
            <Blank label={text.add} onclick={() => onopen({ is: 'new-stage', route })} /><Pin />
          </div>
        {/if}
      </div>
    {/each}
    {#if draft.routes.length === 1 && draft.routes.every(({ stages }) => stages.length >= LEAST)}
      <Button label={text.fork} icon={Split} once onclick={onfork} />
    {/if}
  </div>
</section>

<style>
  .cork {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 16px;
    margin: -12px -6px 0;
    padding: 18px 0 14px;
    border: 6px solid #6b4226;
    outline: 2px solid var(--ink);
    background: var(--cork);
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  .route {
    width: min(100%, 46rem);
  }
  .card {
    position: relative;
    display: grid;
    width: calc(100% - 12px);
    min-height: var(--touch);
    margin: 0 6px 6px;
    padding: 6px 10px;
    border: 2px solid var(--ink);
    background: var(--caption);
    box-shadow: 2px 3px 0 var(--ink);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
    text-align: start;
    rotate: -0.8deg;
  }
  .card bdi {
    font-size: 1.35rem;
  }
  /* Large text makes the row wider than the board, and then it slides. */
  .wall {
    padding: 10px 2px 6px;
    overflow: auto hidden;
  }
  .wall > div {
    min-width: calc(var(--columns) * 3.1rem);
  }
  .spare {
    position: relative;
    width: min(80%, 16rem);
    margin: 12px auto 0;
    font-size: 1.15rem;
    rotate: 1deg;
  }
  ol {
    position: relative;
    z-index: 1;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  li,
  li > button {
    position: relative;
  }
  li > button {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    overflow-wrap: anywhere;
  }
  .blank {
    min-height: clamp(84px, 19vmin, 150px);
    margin: 0 4px;
    font-size: min(1.05rem, 4vw);
    rotate: 1.5deg;
  }
  .blank:nth-child(odd) {
    rotate: -1.5deg;
  }
  .tape {
    margin: 1px 3px 0;
    padding: 2px 3px;
    background: var(--ink);
    color: var(--paper-light);
    font-size: 0.72rem;
    font-weight: 700;
    line-height: 1.1;
  }
  .flag {
    position: absolute;
    top: 22%;
    left: 50%;
    padding: 2px 4px;
    border: 4px double;
    background: var(--red-dark);
    color: white;
    font-size: min(1.3rem, 4vw);
    white-space: nowrap;
    rotate: -12deg;
    translate: -50%;
  }
  p {
    width: fit-content;
    margin: 12px auto 0;
    padding: 2px 8px;
    background: var(--caption);
    font-size: 0.85rem;
    font-weight: 700;
    rotate: -0.8deg;
  }
</style>
