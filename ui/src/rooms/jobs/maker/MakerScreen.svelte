<!-- @component A job as a comic page with a planning board in it. A tap on any part opens that part's sheet. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share-2';
  import { untrack } from 'svelte';
  import type { StoryPart } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Screen from '~/kit/Screen.svelte';
  import UndoRedo from '~/kit/UndoRedo.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import type { Session } from '~/play/session.svelte';
  import { cue, cues } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';
  import { Checker } from './checker.svelte';
  import Cork from './Cork.svelte';
  import Cover from './Cover.svelte';
  import Finding from './Finding.svelte';
  import { help } from './help';
  import Panels from './Panels.svelte';
  import type { Sheet } from './sheet';
  import Sheets from './sheets/Sheets.svelte';

  const props: { session: Session<'maker'>; id: string; name: string } = $props();
  const { session, id } = untrack(() => props);
  const text = t.maker;
  const draft = $derived(session.view);
  const checker = new Checker(id, () => draft);
  const isFlawed = $derived(checker.proof?.is === 'flawed');

  let name = $derived(props.name);
  let sheet = $state.raw<Sheet>();

  function open(next: Sheet) {
    cue(cues.press);
    sheet = next;
  }

  async function addPanel(part: StoryPart) {
    await session.send({ do: 'add-panel', part });
    open({ is: 'panel', at: { part, panel: draft[part].length - 1 } });
  }

  function fork() {
    return session.send({ do: 'add-route', titles: [text.plan.firstName, text.plan.secondName] });
  }

  async function tryIt() {
    await session.settle();
    navigation.go({ room: 'jobs', id: await call('maker.try', id) });
  }

  function share() {
    return exchange.share(session.settle().then(() => call('maker.share', id)));
  }
</script>

<Screen title={text.title} {help}>
  <div class="desk">
    <div class="verdict"><Finding {checker} onshow={(at) => open({ is: 'stage', at })} /></div>
    <div class="page">
      <Cover name={localise(name)} prize={draft.prize} onopen={open} />
      <Panels {draft} part="opening" onopen={open} onadd={addPanel} />
      <Cork {draft} finding={checker.finding} onopen={open} onfork={fork} />
      <Panels {draft} part="ending" onopen={open} onadd={addPanel} />
    </div>
    <div class="controls">
      <UndoRedo of={session} />
      <Button label={text.share} icon={Share} compact disabled={isFlawed} onclick={share} />
      <Button label={text.tryIt} icon={Play} tone="gold" once disabled={isFlawed} onclick={tryIt} />
    </div>
  </div>
</Screen>

<Sheets {session} {id} finding={checker.finding} bind:name bind:sheet />

<style>
  .desk {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    max-width: 72rem;
    height: 100%;
    margin: 0 auto;
  }
  .verdict {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border: var(--outline);
    border-bottom: 0;
  }
  .page {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 14px;
    padding: 10px;
    overflow: hidden auto;
    border: var(--outline);
    border-top: 0;
    background: var(--paper);
    color: var(--ink);
  }
  .page :global(:focus-visible) {
    outline-color: var(--teal-dark);
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    padding-top: 10px;
  }
  .controls > :global(:last-child) {
    flex: 1 1 auto;
    max-width: min(100%, 24rem);
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .desk {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) calc(3 * var(--touch) + 16px);
      column-gap: 10px;
    }
    .page {
      grid-area: 1 / 1 / 3;
      border-top: var(--outline);
    }
    .verdict {
      border-width: 3px 0 3px 3px;
      border-style: solid;
      border-color: var(--ink);
    }
  }
</style>
