<!-- @component Where the topics come from: the five sources, and an archive. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { sentences, t } from '~/messages';
  import { faultOf } from '../outage';
  import { call, messageOf } from '~/platform';
  import type { Street } from '../street.svelte';
  import Card from './Card.svelte';
  import SourceCard from './SourceCard.svelte';

  const { street, onclose }: { street: Street; onclose: () => void } = $props();

  const says = t.street.archive;
  const { sources, archive, archived, now } = $derived(street.status);
  const report = $derived.by(() => {
    if (!archive.url) return says.about;
    if (!sources.some(({ on }) => on)) return says.idle;
    if (archive.loading) return says.loading;
    return sentences(
      says.loaded({ hours: archive.hours }),
      archive.hours > 0 && archived.length === 0 && says.unused,
    );
  });
  let url = $state(untrack(() => archive.url));
  let refusal = $state<string>();

  async function chooseArchive() {
    refusal = await call('street.setArchive', url).then(() => undefined, messageOf);
    await street.hear();
  }
</script>

<Dialog title={t.street.sources.title} {onclose} wide>
  <p>{t.street.sources.privacy}</p>
  <div>
    {#each sources as source (source.settings.source)}
      <SourceCard {source} {now} onchange={() => street.hear()} />
    {/each}
    <Card name={says.name} {report} fault={refusal ?? faultOf(archive)} onsubmit={chooseArchive}>
      {#snippet heading()}<b>{says.name}</b>{/snippet}
      <span class="row">
        <TextField
          label={says.url}
          placeholder={says.url}
          bare
          bind:value={url}
          inputmode="url"
          autocapitalize="off"
        />
        <Button label={t.street.sources.save} type="submit" />
      </span>
    </Card>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    align-items: start;
    gap: 10px;
  }
</style>
