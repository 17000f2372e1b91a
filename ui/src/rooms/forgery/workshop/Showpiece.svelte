<!-- @component A winning build, to paint and reshape. The rules keep its shadows as they are. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import PaintBucket from '@lucide/svelte/icons/paint-bucket';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { untrack } from 'svelte';
  import type { ShadowDesign } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import type { Session } from '~/play/session.svelte';
  import { cue, cues } from '~/sound';
  import { settings } from '~/state/settings.svelte';
  import { Bench } from '../bench/bench.svelte';
  import FileActions from '../bench/FileActions.svelte';
  import { showpieceHelp } from '../game';
  import { whole } from '../model/grid';
  import Reveal from '../puzzle/Reveal.svelte';
  import MakeLevelDialog from './MakeLevelDialog.svelte';
  import Unveiling from './Unveiling.svelte';
  import Workbench from './Workbench.svelte';

  const props: { session: Session<'showpiece'>; id: string; name: string } = $props();
  const { session, id } = untrack(() => props);
  const text = t.forgery.showpiece;

  const bench = new Bench(session);
  const { editor, build, camera } = bench;
  editor.tool = 'paint';
  editor.material = 'gold';
  let name = $state(untrack(() => props.name));
  let dialog = $state<'menu' | 'level'>();
  let unveiled = $state.raw<ShadowDesign>();

  const close = () => (dialog = undefined);

  function everywhere(tool: 'add' | 'paint') {
    close();
    editor.commit({ tool, ...whole(build.size) });
  }

  function pare() {
    close();
    void session.send({ is: 'clear' });
  }

  /** The tour shows that the shadows still match. */
  function unveil() {
    if (bench.hasStage && !settings.isCalm) bench.isTouring = true;
    else void present();
  }

  async function present() {
    if (bench.isTouring) camera.goHome();
    bench.isTouring = false;
    unveiled = await call('forgery.heldDesign', (await call('forgery.share', id)).ticket);
    cue(cues.win);
  }
</script>

<Screen title={localise(name)} help={showpieceHelp}>
  {#snippet tools()}
    <Button label={text.menu} icon={Menu} compact onclick={() => (dialog = 'menu')} />
  {/snippet}
  <Workbench {bench} line={bench.refusal ?? text.line}>
    {#if bench.isTouring}
      <Reveal {bench} onend={present} />
    {:else}
      <div class="unveil"><Button label={text.unveil} icon={Sparkles} tone="gold" onclick={unveil} /></div>
    {/if}
  </Workbench>
</Screen>

{#if unveiled}
  <Unveiling {id} design={unveiled} bind:name onclose={() => (unveiled = undefined)} />
{:else if dialog === 'menu'}
  <Dialog title={text.menu} onclose={close}>
    <div class="menu">
      <Button label={text.coat} icon={PaintBucket} onclick={() => everywhere('paint')} />
      <Button label={text.fill} icon={Maximize} onclick={() => everywhere('add')} />
      <Button label={text.pare} icon={Minimize} onclick={pare} />
      <Button label={t.forgery.workshop.makeLevel} icon={Puzzle} onclick={() => (dialog = 'level')} />
      <FileActions {bench} title={name} {close} />
    </div>
  </Dialog>
{:else if dialog === 'level'}
  <MakeLevelDialog {id} {name} walls={build.walls} onclose={close} />
{/if}

<style>
  /* The floor's corner never holds a shadow or a block. */
  .unveil {
    position: absolute;
    right: 9px;
    bottom: 9px;
  }
</style>
