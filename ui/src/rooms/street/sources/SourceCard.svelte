<!-- @component One source: its switch, its state and its settings. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { untrack } from 'svelte';
  import type { StreetSource, TrendSettings } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import TextField from '~/kit/TextField.svelte';
  import Toggle from '~/kit/Toggle.svelte';
  import { formatMessage, sentences, t } from '~/messages';
  import { faultOf } from '../outage';
  import { call, messageOf } from '~/platform';
  import { cue, cues } from '~/sound';
  import { formatAgo, formatWait, spanOf } from '../times';
  import Card from './Card.svelte';

  const { source, now, onchange }: { source: StreetSource; now: number; onchange: () => unknown } = $props();

  const says = t.street.sources;
  const words = $derived(t.street.source[source.settings.source]);
  const draft = $state(untrack(() => ({ ...source.settings })));
  let isOpen = $state(false);
  let refusal = $state<string>();

  const report = $derived.by(() => {
    const { on, polling, faultText, heardAt, topics, dueAt, period } = source;
    if (!on) return sentences(words.about, says.every(spanOf(period)));
    if (polling) return says.asking;
    const heard = heardAt !== null && says.heard({ topics, ago: formatAgo(now - heardAt) });
    return sentences(
      heard,
      faultText ? says.next({ wait: formatWait(dueAt - now) }) : says.every(spanOf(period)),
    );
  });

  async function tune(settings: TrendSettings, on: boolean) {
    try {
      await call('street.setSource', { settings, on });
      [refusal, isOpen] = [undefined, false];
    } catch (error) {
      [refusal, isOpen] = [messageOf(error), true];
      cue(cues.refuse);
    }
    onchange();
  }
</script>

<Card
  name={words.name}
  {report}
  fault={refusal ?? (source.on ? faultOf(source) : null)}
  onsubmit={() => tune(draft, source.on)}
>
  {#snippet heading()}
    <!-- What is typed counts when turning on, and can never stand in the way of turning off. -->
    <Toggle label={words.name} on={source.on} onchange={(on) => tune(on ? draft : source.settings, on)} />
    <Button
      label={says.settings({ name: words.name })}
      icon={SlidersHorizontal}
      compact
      aria-expanded={isOpen}
      onclick={() => (isOpen = !isOpen)}
    />
  {/snippet}
  {#if source.advice}<p class="advice">{formatMessage(source.advice)}</p>{/if}
  {#if isOpen}
    <TextField
      label={words.url}
      bind:value={draft.url}
      placeholder={source.address}
      inputmode="url"
      autocapitalize="off"
    />
    {#if 'region' in words}<TextField
        label={words.region}
        bind:value={draft.region}
        autocapitalize="off"
      />{/if}
    {#if source.sendsContact}
      <TextField label={says.contact} bind:value={draft.contact} autocapitalize="off" />
    {/if}
    <Button label={says.save} tone="gold" type="submit" />
  {/if}
</Card>

<style>
  .advice {
    padding-inline-start: 8px;
    border-inline-start: 4px solid var(--ink);
    font-weight: bold;
  }
</style>
