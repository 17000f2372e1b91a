<!-- @component A topic's story: its text, its history and its credit, and what can be done with it. -->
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

  const { story, onchange, onclose }: { story: StreetDetails; onchange: () => void; onclose: () => void } =
    $props();

  const { topic, title, origin, list } = $derived(story);
  const at = $derived(momentOf(story));
  // Comments are fetched now, so they have no place in the past.
  const voices = $derived(at === null ? call('street.comments', topic) : Promise.resolve([]));

  const toggle = (bin: TankBin) => move(story, { from: list, to: list === bin ? null : bin }, onchange);
</script>

<Dialog title={homeOf(origin)} {onclose}>
  <h3 dir="auto"><Headline {title} /></h3>
  <p class="standing"><Chip {origin} heat={heatOf(story)} />{movementOf(story)}</p>
  {#if story.text}<p class="text" dir="auto">{story.text}</p>{/if}
  {#if story.chart.points.length > 1}
    <Chart chart={story.chart} colour={tintOf(origin, heatOf(story) ?? 0)} />
  {:else if story.heard.when === 'now'}
    <small>{t.street.topic.noHistory}</small>
  {/if}
  {#await voices then voices}
    {#if voices.length > 0}<h4 class="title">{t.street.topic.voices}</h4>{/if}
    {#each voices as voice, index (index)}<blockquote class="text" dir="auto">{voice}</blockquote>{/each}
  {:catch error}
    <small>{t.street.topic.noVoices({ cause: messageOf(error) })}</small>
  {/await}
  {#if origin.from === 'trend'}
    <small>
      {#if story.byline}<bdi>{story.byline}</bdi> ·{/if}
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
    {#if story.url}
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
