<!-- @component What can be done to a crew as a whole. -->
<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Flame from '@lucide/svelte/icons/flame';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Crew, CrewChange } from '~/bindings';
  import { ALIAS_NAME_CHARS } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Confirm, { type Question } from '~/kit/Confirm.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import RenameDialog from '~/kit/RenameDialog.svelte';
  import Toggle from '~/kit/Toggle.svelte';
  import { sentences, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';

  const { crew, onchange, onclose }: { crew: Crew; onchange: () => void; onclose: () => void } = $props();
  const text = t.crews.menu;
  let isRenaming = $state(false);
  let question = $state.raw<Question>();

  const change = (change: CrewChange) => call('crews.change', { crew: crew.id, change }).then(onchange);

  function ask(title: string, line: string, command: 'crews.leave' | 'crews.disband') {
    const { route } = navigation;
    const run = () => call(command, crew.id).then(() => navigation.route === route && navigation.leave());
    question = { title, line, run };
  }

  function leave() {
    const line =
      crew.members.length > 1 ? sentences(text.leaveLine, crew.isLeader && text.heir) : text.lastOut;
    ask(text.leave, line, 'crews.leave');
  }
</script>

<Dialog title={text.title} {onclose}>
  {#if crew.isLeader}
    <Toggle
      label={text.openShelf}
      on={crew.isShelfOpen}
      onchange={(isShelfOpen) => change({ isShelfOpen })}
    />
  {/if}
  <div class="menu">
    {#if crew.isLeader}<Button
        label={t.shell.rename}
        icon={Pencil}
        onclick={() => (isRenaming = true)}
      />{/if}
    <Button label={text.leave} icon={DoorOpen} onclick={leave} />
    {#if crew.isLeader}
      <Button
        label={text.disband}
        icon={Flame}
        tone="red"
        onclick={() => ask(text.disband, text.disbandLine, 'crews.disband')}
      />
    {/if}
  </div>
</Dialog>

{#if isRenaming}
  <RenameDialog
    name={crew.name}
    maxlength={ALIAS_NAME_CHARS}
    onrename={(name) => change({ name })}
    onclose={() => (isRenaming = false)}
  />
{/if}
{#if question}<Confirm {question} onclose={() => (question = undefined)} />{/if}
