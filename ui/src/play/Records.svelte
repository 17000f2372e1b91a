<!-- @component The best runs of a level on this device. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share-2';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import Reputation from '~/shared/Reputation.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import type { GameInfo } from './game';
  import BoardButton from './online/BoardButton.svelte';
  import RunRow from './RunRow.svelte';

  interface Props {
    game: GameInfo;
    digest: string;
    /** The run to pick out. */
    latest?: string;
    onclose: () => void;
  }

  const { game, digest, latest, onclose }: Props = $props();
  let order = $state<'byMeasure' | 'byTime'>('byMeasure');

  const orders = $derived([
    { value: 'byMeasure', label: game.measure.label() },
    { value: 'byTime', label: t.play.time },
  ] as const);
</script>

{#snippet board()}<BoardButton {digest} />{/snippet}

<Dialog title={t.play.records} {onclose} actions={online.status ? board : undefined}>
  <Loaded isLive load={() => call('play.records', digest)}>
    {#snippet children(records)}
      {#if records.byTime.length === 0}
        <p>{t.play.noRecords}</p>
      {:else}
        {#if !game.measure.isTime}<Choice label={t.play.rankBy} options={orders} bind:value={order} />{/if}
        {#if records.isVeiled}<p>{t.play.veiledRuns}</p>{/if}
        <ol>
          {#each records[order] as row, index (row.run)}
            {const namesake = $derived(row.profile && records.namesakes[row.profile])}
            <RunRow
              {game}
              place={index + 1}
              name={localise(row.name)}
              run={row}
              isPickedOut={row.run === latest}
            >
              {#snippet face(size)}
                <Portrait svg={row.profile && records.portraits[row.profile]} {size} framed />
              {/snippet}
              {#snippet notes()}
                {#if namesake}<Reputation of={namesake} />{/if}
                {#if row.isFromEarlierRules}<small>{t.play.earlierRules}</small>{/if}
              {/snippet}
              <Button
                label={t.play.watchRun({ name: localise(row.name) })}
                icon={Play}
                compact
                disabled={row.isFromEarlierRules || records.isVeiled}
                onclick={() => navigation.watch(game.id, row.run)}
              />
              <Button
                label={t.play.shareRun({ name: localise(row.name) })}
                icon={Share}
                compact
                disabled={row.isFromEarlierRules}
                onclick={() => exchange.share(call('play.shareRun', row.run))}
              />
            </RunRow>
          {/each}
        </ol>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>
