<!-- @component A plain level that is made by drawing its shadows, with the rules' verdict after each stroke. -->
<script lang="ts">
  import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
  import Grid from '@lucide/svelte/icons/grid-2x2';
  import Menu from '@lucide/svelte/icons/menu';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Scaling from '@lucide/svelte/icons/scaling';
  import Scissors from '@lucide/svelte/icons/scissors';
  import Share from '@lucide/svelte/icons/share-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import type { ShadowSize, ShadowWall, SketchInput } from '~/bindings';
  import { FORGERY_SKETCH_SIDES } from '~/bindings/constants';
  import { exchange } from '~/files/exchange.svelte';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { historyStep, isBoardKey } from '~/kit/keys';
  import RenameDialog from '~/kit/RenameDialog.svelte';
  import Screen from '~/kit/Screen.svelte';
  import UndoRedo from '~/kit/UndoRedo.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import type { Session } from '~/play/session.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { sketchHelp } from '../game';
  import ResizeDialog from '../workshop/ResizeDialog.svelte';
  import Easel from './Easel.svelte';
  import { Verdict } from './verdict.svelte';

  const props: { session: Session<'sketch'>; id: string; name: string } = $props();
  const { session, id } = untrack(() => props);
  const { sketch: text, workshop } = t.forgery;

  const verdict = new Verdict(session);
  const { scene } = $derived(verdict);
  const hasFloor = $derived(scene.walls.includes('floor'));
  let name = $state(untrack(() => props.name));
  let side = $state<ShadowWall>('left');
  let isMirrored = $state(false);
  let dialog = $state<'menu' | 'rename' | 'resize'>();

  const close = () => (dialog = undefined);
  const send = (input: SketchInput) => session.send(input);
  const make = () => call('forgery.makeLevel', { id, floor: hasFloor });
  const play = async () => navigation.play('shadow', await make());

  async function share() {
    close();
    await exchange.share(call('play.shareLevel', { game: 'shadow', level: await make() }));
  }

  function clear() {
    close();
    void send({ is: 'clear' });
  }

  function switchFloor() {
    if (!hasFloor) side = 'floor';
    void send({ is: 'floor', on: !hasFloor });
  }

  async function resize(size: ShadowSize) {
    await send({ is: 'resize', size });
    if (verdict.refusal) throw new Error(verdict.refusal);
  }

  function onkeydown(event: KeyboardEvent) {
    const step = isBoardKey(event) && historyStep(event);
    if (step) void session[step]();
  }
</script>

<svelte:window {onkeydown} />

<Screen title={localise(name)} help={sketchHelp}>
  {#snippet tools()}
    <Button label={text.menu} icon={Menu} compact onclick={() => (dialog = 'menu')} />
  {/snippet}
  <BoardLayout caption={session.unsaved ? workshop.captions.unsaved : verdict.caption}>
    <Easel {scene} bind:side {isMirrored} {send} />
    {#snippet controls()}
      <div class="controls">
        <Button
          label={t.forgery.tools.mirror}
          icon={FlipHorizontal}
          stacked
          pressed={isMirrored}
          onclick={() => (isMirrored = !isMirrored)}
        />
        <Button
          label={t.forgery.walls.floor}
          aria-label={text.withFloor}
          icon={Grid}
          stacked
          pressed={hasFloor}
          onclick={switchFloor}
        />
        <Button
          label={text.trim}
          icon={Scissors}
          stacked
          disabled={scene.impossible.length === 0}
          onclick={() => send({ is: 'trim' })}
        />
        <UndoRedo of={session} stacked />
        <Button
          label={workshop.play}
          icon={Play}
          tone="gold"
          stacked
          once
          disabled={!scene.goals}
          onclick={play}
        />
      </div>
    {/snippet}
  </BoardLayout>
</Screen>

{#if dialog === 'menu'}
  <Dialog title={text.menu} onclose={close}>
    <div class="menu">
      <Button label={t.play.shareLevel} icon={Share} disabled={!scene.goals} onclick={share} />
      <Button label={workshop.resize} icon={Scaling} onclick={() => (dialog = 'resize')} />
      <Button label={t.shell.rename} icon={Pencil} onclick={() => (dialog = 'rename')} />
      <Button
        label={workshop.clear}
        icon={Trash}
        tone="red"
        disabled={scene.patches.length === 0}
        onclick={clear}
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
    current={scene.design.size}
    sides={FORGERY_SKETCH_SIDES}
    line={text.resizeLine}
    onresize={resize}
    onclose={close}
  />
{/if}

<style>
  .controls {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 6px;
    width: min(100%, 36rem);
  }
  .controls :global(button.stacked) {
    min-width: 44px;
    padding-inline: 0;
    font-size: min(0.85rem, var(--touch) / 3.4);
  }
  @media (orientation: landscape) {
    .controls {
      grid-column: 1 / -1;
      grid-template-columns: repeat(2, calc(1.25 * var(--touch)));
      width: auto;
    }
  }
</style>
