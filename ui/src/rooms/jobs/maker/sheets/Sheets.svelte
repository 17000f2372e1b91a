<!-- @component Shows the sheet that is open, and leads from one to the next. -->
<script lang="ts">
  import type { JobEdit, JobFinding } from '~/bindings';
  import { TITLE_CHARS } from '~/bindings/constants';
  import { notices } from '~/kit/notices.svelte';
  import RenameDialog from '~/kit/RenameDialog.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import type { Session } from '~/play/session.svelte';
  import type { Sheet } from '../sheet';
  import ApproachSheet from './ApproachSheet.svelte';
  import LevelSheet from './LevelSheet.svelte';
  import PanelSheet from './PanelSheet.svelte';
  import PrizeSheet from './PrizeSheet.svelte';
  import StageSheet from './StageSheet.svelte';

  interface Props {
    session: Session<'maker'>;
    id: string;
    finding?: JobFinding;
    name: string;
    sheet: Sheet | undefined;
  }

  let { session, id, finding, name = $bindable(), sheet = $bindable() }: Props = $props();
  const draft = $derived(session.view);
  const onedit = (edit: JobEdit) => session.send(edit);
  const onclose = () => (sheet = undefined);

  async function editAndShow(edit: JobEdit, next?: Sheet) {
    const from = sheet;
    await onedit(edit);
    if (sheet === from) sheet = next;
  }

  /** The offer to undo lasts only until the next edit, which it would undo instead. */
  async function remove(edit: JobEdit, say: (handovers: number) => string) {
    onclose();
    let handovers = 0;
    const stopCounting = session.onUpdate(({ events }) => (handovers += events.length));
    await onedit(edit);
    stopCounting();
    const withdraw = notices.undoable(say(handovers), () => session.undo());
    const stop = session.onUpdate(() => {
      withdraw();
      stop();
    });
  }
</script>

{#if sheet?.is === 'title'}
  <RenameDialog
    name={localise(name)}
    maxlength={TITLE_CHARS}
    onrename={async (typed) => (name = await call('blueprints.rename', { id, name: typed }))}
    {onclose}
  />
{:else if sheet?.is === 'prize'}
  <PrizeSheet prize={draft.prize} onchoose={(prize) => editAndShow({ do: 'prize', prize })} {onclose} />
{:else if sheet?.is === 'panel'}
  {const at = $derived(sheet.at)}
  <PanelSheet
    {draft}
    {at}
    {onedit}
    onmove={(to) => editAndShow({ do: 'move-panel', at, to }, { is: 'panel', at: { ...at, panel: to } })}
    onremove={() => remove({ do: 'remove-panel', at }, () => t.maker.panel.removed)}
    {onclose}
  />
{:else if sheet?.is === 'stage'}
  {const at = $derived(sheet.at)}
  <StageSheet
    {id}
    {draft}
    {at}
    {finding}
    {onedit}
    onlevel={() => (sheet = { is: 'level', at })}
    onmove={(to) => editAndShow({ do: 'move-stage', at, to }, { is: 'stage', at: { ...at, stage: to } })}
    onremove={() => remove({ do: 'remove-stage', at }, (handovers) => t.maker.stage.removed({ handovers }))}
    {onclose}
  />
{:else if sheet?.is === 'level'}
  {const at = $derived(sheet.at)}
  <LevelSheet
    game={draft.routes[at.route]?.stages[at.stage]?.level.game}
    onchoose={(level) => editAndShow({ do: 'level', at, level }, { is: 'stage', at })}
    onclose={() => (sheet = { is: 'stage', at })}
  />
{:else if sheet?.is === 'new-stage'}
  {const route = $derived(sheet.route)}
  <LevelSheet onchoose={(level) => editAndShow({ do: 'add-stage', route, level })} {onclose} />
{:else if sheet?.is === 'approach'}
  {const route = $derived(sheet.route)}
  <ApproachSheet
    {draft}
    {route}
    {onedit}
    onremove={() => remove({ do: 'remove-route', route }, () => t.maker.approach.removed)}
    {onclose}
  />
{/if}
