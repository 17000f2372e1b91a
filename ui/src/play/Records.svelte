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
  import Stars from '~/kit/Stars.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import Reputation from '~/shared/Reputation.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import Assisted from './Assisted.svelte';
  import { formatTime } from './clock';
  import { formatMeasure, type GameInfo } from './game';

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

<Dialog title={t.play.records} {onclose}>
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
            <li class={{ latest: row.run === latest }}>
              <span class="title place">{index + 1}</span>
              <Portrait
                svg={row.profile && records.portraits[row.profile]}
                size="calc(var(--touch) * 0.85)"
                framed
              />
              <div>
                <bdi>{localise(row.name)}</bdi>
                {#if namesake}<Reputation of={namesake} />{/if}
                <p>
                  <b>{formatMeasure(game, row.measure)}</b>
                  {#if !game.measure.isTime}· {formatTime(row.millis, true)}{/if}
                  <Stars stars={row.stars} size={14} />
                </p>
                {#if row.assisted}<Assisted />{/if}
                {#if row.isFromEarlierRules}<small>{t.play.earlierRules}</small>{/if}
              </div>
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
            </li>
          {/each}
        </ol>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 7px;
    padding: 6px 4px 9px;
    border-top: 2px dotted var(--faded-ink);
  }
  .latest {
    background: var(--caption);
  }
  .place {
    font-size: 1.4rem;
  }
  div {
    flex: 1 1 5rem;
    min-width: 0;
  }
  bdi {
    display: block;
    font-weight: 700;
  }
</style>
