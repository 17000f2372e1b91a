<!-- @component One design on the bench, with no target but the player's own. Every edit is saved. -->
<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
  import Menu from '@lucide/svelte/icons/menu';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Scaling from '@lucide/svelte/icons/scaling';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import type { ShadowInput, ShadowSize } from '~/bindings';
  import { FORGERY_SIDES } from '~/bindings/constants';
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
  import FileActions from '../bench/FileActions.svelte';
  import { workshopHelp } from '../game';
  import MakeLevelDialog from './MakeLevelDialog.svelte';
  import ResizeDialog from './ResizeDialog.svelte';
  import Workbench from './Workbench.svelte';

  const props: { session: Session<'workshop'>; id: string; name: string } = $props();
  const { session, id } = untrack(() => props);
  const text = t.forgery.workshop;

  const bench = new Bench(session);
  const { editor } = bench;
  bench.build.hasTargets = false;
  let name = $state(untrack(() => props.name));
  let dialog = $state<'menu' | 'rename' | 'resize' | 'level'>();

  const isEmpty = $derived(session.view.blocks === 0);

  const close = () => (dialog = undefined);

  function change(input: ShadowInput) {
    close();
    bench.insist(input).catch((error: unknown) => notices.fail(error));
  }

  async function resize(size: ShadowSize) {
    await bench.insist({ is: 'resize', size });
    bench.camera.goHome();
  }
</script>

<Screen title={localise(name)} help={workshopHelp}>
  {#snippet tools()}
    <Readout label={t.forgery.blocks} icon={Box} value={session.view.blocks} />
    <Button label={text.menu} icon={Menu} compact onclick={() => (dialog = 'menu')} />
  {/snippet}
  <Workbench {bench} line={isEmpty ? text.captions.empty : text.captions.saved} />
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
  <ResizeDialog
    current={bench.build.size}
    sides={FORGERY_SIDES}
    line={text.resizeLine}
    onresize={resize}
    onclose={close}
  />
{:else if dialog === 'level'}
  <MakeLevelDialog {id} {name} walls={bench.build.walls} onclose={close} />
{/if}
