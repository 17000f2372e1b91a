<!-- @component One stage: its level, what it hands over, where it is, who is robbed, and its caption. -->
<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat-2';
  import type { JobDraft, JobEdit, JobFinding, PickpocketMark, StageAt } from '~/bindings';
  import { JOB_PLACES } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { formatMessage, localise, t } from '~/messages';
  import { call } from '~/platform';
  import Mark from '../../acts/Mark.svelte';
  import { taskOf } from '../../task';
  import { photoOf } from '../stages';
  import Actions from './Actions.svelte';
  import Giving from './Giving.svelte';
  import LevelPicture from './LevelPicture.svelte';
  import PlaceStrip from './PlaceStrip.svelte';
  import Strip from './Strip.svelte';
  import Words from './Words.svelte';

  interface Props {
    id: string;
    draft: JobDraft;
    at: StageAt;
    finding?: JobFinding;
    onedit: (edit: JobEdit) => unknown;
    onlevel: () => void;
    onmove: (to: number) => unknown;
    onremove: () => unknown;
    onclose: () => void;
  }

  const MARKS = Object.keys(t.pickpocket.marks) as PickpocketMark[];

  const { id, draft, at, finding, onedit, onlevel, onmove, onremove, onclose }: Props = $props();
  const words = t.maker.stage;
  const stages = $derived(draft.routes[at.route]?.stages ?? []);
  const stage = $derived(stages[at.stage]);
  const trouble = $derived(
    finding?.route === at.route && finding.stage === at.stage ? formatMessage(finding.text) : undefined,
  );
</script>

{#if stage}
  {const { game, digest, title } = $derived(stage.level)}
  <Dialog title={words.title({ number: at.stage + 1, task: taskOf(photoOf(stage)) })} wide {onclose}>
    <div class="level">
      <LevelPicture {game} level={{ from: 'stored', digest }} />
      <div>
        <bdi class="title">{localise(title)}</bdi>
        <Button label={words.change} icon={Repeat} onclick={onlevel} />
      </div>
    </div>
    <Loaded load={() => call('maker.offers', { id, at })}>
      {#snippet children(offers)}
        <Giving {stage} {offers} {trouble} ongive={(gives) => onedit({ do: 'give', at, gives })} />
      {/snippet}
    </Loaded>
    <PlaceStrip
      label={words.place}
      options={JOB_PLACES}
      value={stage.place ?? 'street'}
      onchoose={(place) => onedit({ do: 'place', at, place })}
    />
    <Strip
      label={words.mark}
      options={[null, ...MARKS]}
      value={stage.mark}
      nameOf={(mark) => (mark ? t.pickpocket.marks[mark] : words.anyone)}
      onchoose={(mark) => onedit({ do: 'mark', at, mark })}
    >
      {#snippet picture(mark)}<svg viewBox="-76 -236 152 114"><Mark {mark} /></svg>{/snippet}
    </Strip>
    <Words
      label={words.brief}
      text={stage.brief}
      placeholder={t.jobs.stages[game].brief}
      onedit={(text) => onedit({ do: 'brief', at, text })}
    />
    {#snippet actions()}
      <Actions index={at.stage} count={stages.length} removal={words.remove} {onmove} {onremove} {onclose} />
    {/snippet}
  </Dialog>
{/if}

<style>
  .level {
    display: grid;
    grid-template-columns: min(11rem, 36%, 30vh) minmax(0, 1fr);
    align-items: center;
    gap: 10px;
  }
  bdi {
    display: block;
    margin-bottom: 6px;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
</style>
