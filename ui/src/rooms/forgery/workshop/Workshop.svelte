<!-- @component One design on the bench, with no target but the player's own. Every edit is saved. -->
<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
  import Menu from '@lucide/svelte/icons/menu';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Pipette from '@lucide/svelte/icons/pipette';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Scaling from '@lucide/svelte/icons/scaling';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import type { ShadowInput } from '~/bindings';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices } from '~/kit/notices.svelte';
  import Readout from '~/kit/Readout.svelte';
  import RenameDialog from '~/kit/RenameDialog.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import type { Session } from '~/play/session.svelte';
  import { Bench } from '../bench/bench.svelte';
  import Board from '../bench/Board.svelte';
  import FileActions from '../bench/FileActions.svelte';
  import Palette from '../bench/Palette.svelte';
  import Tools from '../bench/Tools.svelte';
  import { workshopHelp } from '../game';
  import MakeLevelDialog from './MakeLevelDialog.svelte';
  import ResizeDialog from './ResizeDialog.svelte';

  const props: { session: Session<'workshop'>; id: string; name: string } = $props();
  const { session, id } = untrack(() => props);
  const { workshop: text, tools: toolNames } = t.forgery;

  const bench = new Bench(session);
  const { editor } = bench;
  bench.build.hasTargets = false;
  let name = $state(untrack(() => props.name));
  let dialog = $state<'menu' | 'rename' | 'resize' | 'level'>();

  const isEmpty = $derived(session.view.blocks === 0);
  const caption = $derived.by(() => {
    if (session.unsaved) return text.captions.unsaved;
    if (editor.tool === 'pick') return text.captions.pick;
    if (editor.mirror) return text.captions.mirror[editor.mirror];
    return isEmpty ? text.captions.empty : text.captions.saved;
  });

  const close = () => (dialog = undefined);
  const takePipette = () => (editor.tool = 'pick');
  const turnMirror = () =>
    (editor.mirror = ({ off: 'x', x: 'z', z: 'y', y: undefined } as const)[editor.mirror ?? 'off']);

  function change(input: ShadowInput) {
    close();
    bench.insist(input).catch((error: unknown) => notices.fail(error));
  }
</script>

<Screen title={localise(name)} help={workshopHelp}>
  {#snippet tools()}
    <Readout label={t.forgery.blocks} icon={Box} value={session.view.blocks} />
    <Button label={text.menu} icon={Menu} compact onclick={() => (dialog = 'menu')} />
  {/snippet}
  <BoardLayout {caption}>
    <Board {bench} keys={{ i: takePipette, m: turnMirror }} />
    {#snippet controls()}
      <div class="controls">
        <Palette {editor} />
        <Tools {bench}>
          <Button
            label={toolNames.pick}
            icon={Pipette}
            stacked
            pressed={editor.tool === 'pick'}
            onclick={takePipette}
          />
          <Button
            label={toolNames.mirror}
            icon={FlipHorizontal}
            stacked
            pressed={editor.mirror !== undefined}
            onclick={turnMirror}
          />
        </Tools>
      </div>
    {/snippet}
  </BoardLayout>
</Screen>

{#if dialog === 'menu'}
  <Dialog title={text.menu} onclose={close}>
    <div class="menu">
      <Button
        label={text.makeLevel}
        icon={Puzzle}
        tone="gold"
        disabled={isEmpty}
        onclick={() => (dialog = 'level')}
      />
      <Button label={text.resize} icon={Scaling} onclick={() => (dialog = 'resize')} />
      <Button label={t.shell.rename} icon={Pencil} onclick={() => (dialog = 'rename')} />
      <Button
        label={text.flip}
        icon={FlipHorizontal}
        disabled={isEmpty}
        onclick={() => change({ is: 'flip', axis: editor.mirror ?? 'x' })}
      />
      <FileActions {bench} title={name} {close} />
      <Button
        label={text.clear}
        icon={Trash}
        tone="red"
        disabled={isEmpty}
        onclick={() => change({ is: 'clear' })}
      />
    </div>
  </Dialog>
{:else if dialog === 'rename'}
  <RenameDialog
    {name}
    onrename={async (typed) => (name = await call('forgery.rename', { id, name: typed }))}
    onclose={close}
  />
{:else if dialog === 'resize'}
  <ResizeDialog {bench} onclose={close} />
{:else if dialog === 'level'}
  <MakeLevelDialog {id} walls={bench.build.walls} onclose={close} />
{/if}

<style>
  .controls {
    --columns: 3;
    --touch: 44px;
    display: grid;
    grid-template-columns: 5fr 6fr;
    gap: 6px 14px;
    width: min(100%, 46rem);
  }
  @media (min-width: 700px) {
    .controls {
      --columns: 9;
      --swatch: calc(48px + 4 * var(--growth));
      grid-template-columns: 1fr;
      gap: 10px;
    }
  }
  @media (orientation: landscape) {
    .controls {
      --columns: 3;
      --swatch: clamp(44px, 7vh, 64px);
      grid-column: 1 / -1;
      grid-template-columns: 1fr;
      width: calc(168px + 20 * var(--growth));
    }
  }
</style>
