<!-- @component Says what a backup holds, and asks whether to merge or restore it. -->
<script lang="ts">
  import type { Parcel } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import Crate from './Crate.svelte';
  import { safety } from './safety.svelte';

  const { parcel, onclose }: { parcel: Parcel; onclose: () => void } = $props();
  const text = t.safety;
  let isWorking = $state(false);

  async function bringIn(command: 'files.keep' | 'safety.restore', done: string) {
    isWorking = true;
    await call(command, parcel.ticket).finally(() => (isWorking = false));
    onclose();
    safety.beginAgain();
    notices.show({ text: done });
  }
</script>

<Dialog title={text.backup} onclose={() => isWorking || onclose()}>
  <Crate {parcel} />
  {#each parcel.warnings as warning, index (index)}<p><b>{warning}</b></p>{/each}
  {#if isWorking}
    <Caption live>{text.working}</Caption>
  {:else if !safety.isDamaged}
    <p><b>{text.merge}</b> {text.mergeLine} <b>{text.restore}</b> {text.restoreLine}</p>
    <p>{text.canUndo}</p>
  {/if}
  {#snippet actions()}
    <Button
      label={text.restore}
      tone={safety.isDamaged ? 'gold' : 'red'}
      disabled={isWorking}
      onclick={() => bringIn('safety.restore', text.restored)}
    />
    {#if !safety.isDamaged}
      <Button
        label={text.merge}
        tone="gold"
        disabled={isWorking}
        onclick={() => bringIn('files.keep', text.merged)}
      />
    {/if}
  {/snippet}
</Dialog>
