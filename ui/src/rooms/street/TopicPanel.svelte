<!-- @component A topic in full: its text, its history and its credit, and what can be done with it. -->
<script lang="ts">
  import Briefcase from '@lucide/svelte/icons/briefcase';
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import type { StreetDetails, TankBin } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { call, messageOf } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import Chart from './Chart.svelte';
  import Chip from './Chip.svelte';
  import Headline from './Headline.svelte';
  import { BIN_ICONS } from './icons';
  import { BINS, heatOf, homeOf, momentOf, move, movementOf, tintOf } from './topic';

  const {
    details,
    onchange,
    onclose,
  }: { details: StreetDetails; onchange: () => void; onclose: () => void } = $props();

  const { topic, title, origin, list } = $derived(details);
  const at = $derived(momentOf(details));
  // Comments are fetched now, so they have no place in the past.
  const comments = $derived(at === null ? call('street.comments', topic) : Promise.resolve([]));

  const toggle = (bin: TankBin) => move(details, { from: list, to: list === bin ? null : bin }, onchange);
</script>

<Dialog title={homeOf(origin)} {onclose}>
  <h3 dir="auto"><Headline {title} /></h3>
  <p class="standing"><Chip {origin} heat={heatOf(details)} />{movementOf(details)}</p>
  {#if details.text}<p class="text" dir="auto">{details.text}</p>{/if}
  {#if details.chart.points.length > 1}
    <Chart chart={details.chart} colour={tintOf(origin, heatOf(details) ?? 0)} />
  {:else if details.heard.when === 'now'}
    <small>{t.street.topic.noHistory}</small>
  {/if}
  {#await comments then comments}
    {#if comments.length > 0}<h4 class="title">{t.street.topic.comments}</h4>{/if}
    {#each comments as comment, index (index)}<blockquote class="text" dir="auto">
        {comment}
      </blockquote>{/each}
  {:catch error}
    <small>{t.street.topic.noComments({ cause: messageOf(error) })}</small>
  {/await}
  {#if origin.from === 'trend'}
    <small>
      {#if details.byline}<bdi>{details.byline}</bdi> ·{/if}
      {t.street.source[origin.source].credit}
    </small>
  {/if}

  {#snippet actions()}
    {#each BINS as bin (bin)}
      <Button
        label={t.street.bins[bin].name}
        icon={BIN_ICONS[bin]}
        stacked
        pressed={list === bin}
        onclick={() => toggle(bin)}
      />
    {/each}
    {#if details.url}
      <Button
        label={t.street.topic.open}
        icon={ExternalLink}
        stacked
        onclick={() => call('street.openLink', { topic, at })}
      />
    {/if}
    {#if list === 'follow'}
      <Button
        label={t.street.topic.job}
        icon={Briefcase}
        stacked
        tone="gold"
        onclick={() => navigation.go({ room: 'jobs', topic: { id: topic, title } })}
      />
    {/if}
  {/snippet}
</Dialog>

<style>
  h3 {
    container-type: inline-size;
    font: 700 1.35rem / 1.15 var(--text-font);
    letter-spacing: 0;
  }
  h4 {
    margin: 0;
    font-size: 1.3rem;
  }
  .standing {
    display: flex;
    align-items: center;
    gap: 10px;
    font-weight: 700;
  }
  .text {
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-user-select: text;
    user-select: text;
  }
  blockquote {
    margin: 0;
    padding: 8px 12px;
    border: 2.5px solid var(--ink);
    border-radius: 16px 16px 16px 0;
    background: white;
    font-size: 0.9rem;
  }
  blockquote:nth-of-type(even) {
    border-radius: 16px 16px 0;
  }
  small {
    color: var(--faded-ink);
    overflow-wrap: anywhere;
  }
</style>
