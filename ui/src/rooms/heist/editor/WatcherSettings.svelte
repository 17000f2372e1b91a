<!-- @component One watcher's settings. The board stays in view and follows. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { HeistWatcher } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import type { Plan } from '../plan';
  import { kindOf } from '../watchers';

  interface Props {
    session: Session<'blueprint'>;
    plan: Plan;
    watcher: HeistWatcher;
    onclose: () => void;
  }

  const { session, plan, watcher, onclose }: Props = $props();
  const { settings, tools } = t.heist.editor;
  const { kind, index } = $derived(watcher);
  const { Settings } = $derived(kindOf(kind));

  function remove() {
    void session.send({ do: 'remove', watcher });
    onclose();
  }
</script>

<Dialog title="{tools[kind].name} {index + 1}" aside {onclose}>
  <div>
    <Settings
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
    gap: 4px;
  }
</style>
