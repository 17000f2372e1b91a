<!-- @component The builds that have won a level, to reopen and change, or to watch if it has one answer. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { details, localise, t } from '~/messages';
  import { call } from '~/platform';
  import { formatTime } from '~/play/clock';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import DesignTile from '../DesignTile.svelte';
  import Invitation from './Invitation.svelte';

  const { digest, isPlain, onclose }: { digest: string; isPlain: boolean; onclose: () => void } = $props();
  const text = t.forgery.gallery;
  const [line, empty] = $derived(isPlain ? [text.line, text.empty] : [text.figures, text.veiled]);

  const reopen = (run: string) => navigation.replace({ room: 'forgery', play: { to: 'reopen', run } });
</script>

<Dialog title={text.title} {onclose} wide>
  <Loaded isLive load={() => call('forgery.gallery', digest)}>
    {#snippet children(entries)}
      <p>{entries.length > 0 ? line : empty}</p>
      <ul>
        {#each entries as { run, name, stars, blocks, millis, thumbnail } (run)}
          <li>
            <DesignTile
              design={thumbnail}
              {name}
              label={(isPlain ? text.reopen : t.play.watchRun)({ name: localise(name), blocks })}
              onclick={() => (isPlain ? reopen(run) : navigation.watch('shadow', run))}
            >
              {details(t.forgery.count({ blocks }), formatTime(millis))}
            </DesignTile>
            <div class="row">
              <span><Stars {stars} /></span>
              {#if isPlain}<Invitation {run} compact />{/if}
              <Button
                label={t.play.shareRun({ name: localise(name) })}
                icon={Share}
                compact
                onclick={() => exchange.share(call('play.shareRun', run))}
              />
            </div>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
  {#if isPlain && online.status}
    <h3>{t.boards.others.title}</h3>
    {#await import('./Sculptures.svelte') then { default: Sculptures }}<Sculptures {digest} />{/await}
  {/if}
</Dialog>

<style>
  h3 {
    font-size: 1.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
    gap: 16px;
  }
  li {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 10px;
  }
  span {
    width: 100%;
    text-align: center;
  }
</style>
