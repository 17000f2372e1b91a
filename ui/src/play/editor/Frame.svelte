<!-- @component An editor's screen: the verdict over the game's board, its tools, and the ways to undo, try, keep and share. -->
<script lang="ts" module>
  import type { HelpStep } from '~/kit/Help.svelte';
  import { editorOf, type EditedGame } from './editors';

  export interface Draft {
    game: EditedGame;
    id: string;
    name: string;
    help: HelpStep[];
  }
</script>

<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Settings from '@lucide/svelte/icons/settings-2';
  import { untrack, type ComponentProps, type Snippet } from 'svelte';
  import { exchange } from '~/files/exchange.svelte';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import Button from '~/kit/Button.svelte';
  import { historyStep, isBoardKey } from '~/kit/keys';
  import { notices } from '~/kit/notices.svelte';
  import RenameDialog from '~/kit/RenameDialog.svelte';
  import Screen from '~/kit/Screen.svelte';
  import UndoRedo from '~/kit/UndoRedo.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import LevelActions from '../blueprints/LevelActions.svelte';
  import { listedTitle } from '../blueprints/listed';
  import { Appraiser } from './appraiser.svelte';
  import Sheet from './Sheet.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    draft: Draft;
    session: ComponentProps<typeof UndoRedo>['of'] & { view: unknown; settle(): Promise<void> };
    /** Fills a positioned box, which is a size container called `board`. */
    children: Snippet;
    /** A row of buttons under the board. */
    tools: Snippet;
    /** The figures that are not drawn on the board. */
    tuning: Snippet;
  }

  const { draft, session, children, tools: boardTools, tuning }: Props = $props();
  const { game, id } = untrack(() => draft);
  const editor = editorOf(game);
  const appraiser = new Appraiser(game, id, () => session.view);

  let name = $derived(draft.name);
  let isTuning = $state(false);
  let isRenaming = $state(false);

  const disabled = $derived(appraiser.wasFlawed);

  async function open(to: 'play' | 'demo') {
    await session.settle();
    navigation.go({ room: game, play: { to, game, level: await call(`${editor}.try`, id) } });
  }

  async function publish() {
    await session.settle();
    const title = (await listedTitle(game, await call(`${editor}.publish`, id))) ?? name;
    const { published, alreadyListed } = t.editors;
    notices.show({
      text: title === name ? published({ name: localise(name) }) : alreadyListed({ title: localise(title) }),
    });
  }

  const share = () => exchange.share(session.settle().then(() => call(`${editor}.share`, id)));

  async function rename(typed: string) {
    name = await call('blueprints.rename', { id, name: typed });
  }

  function onkeydown(event: KeyboardEvent) {
    const step = (event.ctrlKey || event.metaKey) && isBoardKey(event) && historyStep(event);
    if (!step) return;
    event.preventDefault();
    session[step]();
  }
</script>

<svelte:window {onkeydown} />

<Screen title={localise(name)} help={draft.help}>
  {#snippet tools()}
    <Button label={t.editors.tuning} icon={Settings} compact onclick={() => (isTuning = true)} />
  {/snippet}
  <BoardLayout>
    <div class="sheet">
      <Verdict appraisal={appraiser.appraisal} onshow={() => open('demo')} />
      <div class="drawing">{@render children()}</div>
    </div>
    {#snippet controls()}
      <div class="controls">
        <div class="line tools">{@render boardTools()}</div>
        <div class="line">
          <UndoRedo of={session} />
          <LevelActions {disabled} onpublish={publish} onshare={share} ontry={() => open('play')} />
        </div>
      </div>
    {/snippet}
  </BoardLayout>
</Screen>

{#if isTuning}
  <Sheet title={t.editors.tuning} onclose={() => (isTuning = false)}>
    {@render tuning()}
    {#snippet actions()}<Button
        label={t.shell.rename}
        icon={Pencil}
        onclick={() => (isRenaming = true)}
      />{/snippet}
  </Sheet>
{/if}
{#if isRenaming}<RenameDialog {name} onrename={rename} onclose={() => (isRenaming = false)} />{/if}

<style>
  .sheet {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .drawing {
    position: relative;
    container: board / size;
    overflow: hidden;
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 9px;
    width: min(100%, 40rem);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 7px;
  }
  .tools > :global(button) {
    flex: 1 1 auto;
    font-size: min(0.85rem, var(--touch) * 0.33);
  }
  .line :global(.lead button) {
    padding-inline: 6px;
    white-space: nowrap;
  }
  @media (orientation: landscape) {
    .controls {
      gap: 18px;
      width: calc(4 * var(--touch) + 21px);
    }
    .tools > :global(button) {
      flex-basis: 30%;
    }
    .line > :global(.lead) {
      flex-basis: 100%;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .sheet {
      grid-template: minmax(0, 1fr) / 112px minmax(0, 1fr);
    }
  }
</style>
