<!-- @component One watcher's settings. The board stays in view and follows. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { HeistWatcher } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import PictureChoice from '~/kit/PictureChoice.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import Ink from '../art/Ink.svelte';
  import type { Plan } from '../plan';
  import { kindOf } from '../watchers';
  import type { Errand } from './settings';
  import ToolIcon from './ToolIcon.svelte';

  interface Props {
    session: Session<'blueprint'>;
    plan: Plan;
    watcher: HeistWatcher;
    /** All who share its cell. */
    found: HeistWatcher[];
    onselect: (watcher: HeistWatcher) => void;
    onerrand: (errand: Errand) => void;
    onclose: () => void;
  }

  const { session, plan, watcher, found, onselect, onerrand, onclose }: Props = $props();
  const { settings, tools } = t.heist.editor;
  const { kind, index } = $derived(watcher);
  const { Settings } = $derived(kindOf(kind));
  const nameOf = ({ kind, index }: HeistWatcher) =>
    kind === 'alarm' ? tools.alarm.name : `${tools[kind].name} ${index + 1}`;

  function remove() {
    void session.send({ do: 'remove', watcher });
    onclose();
  }
</script>

<Dialog title={nameOf(watcher)} aside {onclose}>
  <div>
    {#if found.length > 1}
      <PictureChoice label={settings.found} options={found} value={watcher} {nameOf} onset={onselect}>
        {#snippet picture({ kind })}<Ink><ToolIcon tool={kind} /></Ink>{/snippet}
      </PictureChoice>
    {/if}
    <Settings
      {onerrand}
      {plan}
      draft={session.view}
      {index}
      onset={(watcher) => session.send({ do: 'set', index, watcher })}
    />
  </div>
  {#snippet actions()}
    <Button label={settings.remove} icon={Trash} tone="red" onclick={remove} />
    <Button label={settings.done} tone="gold" onclick={onclose} />
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
</style>
