<!-- @component The follow and ignore lists, to read and to edit. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { TankBin } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { BIN_ICONS } from './icons';
  import MarkedRow from './MarkedRow.svelte';
  import type { Street } from './street.svelte';
  import { BINS, move } from './topic';

  interface Props {
    street: Street;
    list: TankBin;
    onshow: (topic: string) => void;
    onclose: () => void;
  }

  let { street, list = $bindable(), onshow, onclose }: Props = $props();

  const PAGE = 30;
  const options = BINS.map((value) => ({ value, label: t.street.bins[value].list, icon: BIN_ICONS[value] }));
  let limit = $state(PAGE);

  function load() {
    // Whatever changes a list also refreshes the tank.
    void street.topics;
    return call('street.list', { list, limit });
  }
</script>

<Dialog title={t.street.lists.title} {onclose}>
  <Choice label={t.street.lists.title} {options} bind:value={list} />
  <Loaded isLive {load}>
    {#snippet children({ stories, total })}
      {#if total === 0}
        <p>{t.street.bins[list].empty}</p>
      {:else}
        <ul>
          {#each stories as details (details.topic)}
            <MarkedRow {details} {onshow}>
              <Button
                label={t.street.lists.remove({ title: details.title })}
                icon={X}
                compact
                onclick={() => move(details, { from: details.list, to: null }, street.refresh)}
              />
            </MarkedRow>
          {/each}
        </ul>
      {/if}
      {#if total > limit}<Button
          label={t.street.lists.more({ left: total - limit })}
          onclick={() => (limit += PAGE)}
        />{/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  p {
    padding: 18px;
    border: 2.5px dashed var(--faded-ink);
    text-align: center;
  }
</style>
