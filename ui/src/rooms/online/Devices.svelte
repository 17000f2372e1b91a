<!-- @component The account's devices, and the ways to add and revoke one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { AccountDevice } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Confirm, { type Question } from '~/kit/Confirm.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import CodeSheet from './CodeSheet.svelte';

  const { server }: { server: string } = $props();
  const text = t.online.devices;
  let isAdding = $state(false);
  let question = $state.raw<Question>();
  const nameOf = ({ name }: AccountDevice) => name || text.unnamed;

  function askToRevoke(device: AccountDevice, reload: () => void) {
    async function run() {
      await call('online.revoke', device.id);
      question = undefined;
      reload();
    }
    question = { title: text.revoke, line: text.revokeLine({ name: nameOf(device) }), run };
  }
</script>

<Loaded load={() => call('online.devices')}>
  {#snippet children(devices, reload)}
    <ul>
      {#each devices as device (device.id)}
        <li>
          <div>
            <b><bdi>{nameOf(device)}</bdi></b>
            <p>{text.added({ at: device.addedAt })}</p>
            {#if !device.isThis}<p>{text.seen({ at: device.seenAt })}</p>{/if}
          </div>
          {#if device.isThis}
            <span class="title stamp">{text.here}</span>
          {:else}
            <Button label={text.revoke} onclick={() => askToRevoke(device, reload)} />
          {/if}
        </li>
      {/each}
    </ul>
    <Button label={text.add} icon={Plus} tone="gold" onclick={() => (isAdding = true)} />

    {#if isAdding}
      <CodeSheet {server} onclose={() => ((isAdding = false), reload())} />
    {:else if question}
      <Confirm {question} onclose={() => (question = undefined)} />
    {/if}
  {/snippet}
</Loaded>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    padding-block: 8px;
  }
  li + li {
    border-top: 2px dashed var(--faded-ink);
  }
  div {
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }
  p {
    color: var(--faded-ink);
    font-size: 0.85rem;
  }
  .stamp {
    padding: 3px 8px;
    border: 3px solid;
    border-radius: 4px;
    color: var(--teal-dark);
    font-size: 1.15rem;
    rotate: -6deg;
  }
</style>
