<!-- @component What the other players of a server built on a plain level, for one who has won it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy-plus';
  import type { PlayerCard, SculpturePage } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Message from '~/kit/Message.svelte';
  import { t } from '~/messages';
  import { CommandError, call, messageOf } from '~/platform';
  import Face from '~/play/online/Face.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import DesignTile from '../DesignTile.svelte';

  const { digest: level }: { digest: string } = $props();
  const text = t.boards.others;
  let laterPages = $state.raw<SculpturePage[]>([]);

  /** Not having won yet is no failure, so its reason is shown as a plain note. */
  async function load(): Promise<SculpturePage | string> {
    try {
      return await call('online.sculptures', { level });
    } catch (error) {
      if (error instanceof CommandError && error.code === 'forbidden') return messageOf(error);
      throw error;
    }
  }

  async function more(after: string) {
    laterPages = [...laterPages, await call('online.sculptures', { level, after })];
  }

  async function open({ id: player }: PlayerCard) {
    const { ticket } = await call('online.sculpture', { level, player });
    navigation.go({ room: 'forgery', play: { to: 'watch-held', ticket } });
  }

  /** It is kept directly: the open puzzle would claim an arriving design, and count it as a win. */
  async function copy({ id: player }: PlayerCard) {
    const kept = await call('files.keep', (await call('online.copySculpture', { level, player })).ticket);
    if (kept.is === 'item') navigation.go({ room: 'forgery', id: kept.id });
  }
</script>

<Loaded {load}>
  {#snippet children(first)}
    {#if typeof first === 'string'}
      <Message title={text.locked} text={first} />
    {:else if first.sculptures.length === 0}
      <p>{text.empty}</p>
    {:else}
      {const { next } = $derived(laterPages.at(-1) ?? first)}
      <ul>
        {#each [first, ...laterPages].flatMap(({ sculptures }) => sculptures) as sculpture (sculpture)}
          {const { player, blocks, thumbnail } = $derived(sculpture)}
          <li>
            <DesignTile
              design={thumbnail}
              name={player.name}
              label={text.open({ name: player.name })}
              onclick={() => open(player)}
            >
              {t.forgery.count({ blocks })}
            </DesignTile>
            <span class="face"><Face {player} /></span>
            <span class="copy">
              <Button
                label={text.copy}
                aria-label={text.copyWhose({ name: player.name })}
                icon={Copy}
                once
                onclick={() => copy(player)}
              />
            </span>
          </li>
        {/each}
      </ul>
      {#if next}<div class="row"><Button label={text.more} once onclick={() => more(next)} /></div>{/if}
    {/if}
  {/snippet}
</Loaded>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
    gap: 16px;
  }
  li {
    position: relative;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 10px;
  }
  .face {
    position: absolute;
    top: -6px;
    left: -6px;
    pointer-events: none;
  }
  .copy {
    justify-self: center;
  }
</style>
