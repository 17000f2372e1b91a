<!-- @component Says so when the alias that plays is not the one that the account appears as. -->
<script lang="ts">
  import type { OnlineStatus } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { online } from '~/state/online.svelte';
  import { player } from '~/state/player.svelte';
  import { account } from './account.svelte';
  import Note from './Note.svelte';

  const { status }: { status: OnlineStatus } = $props();
  const text = t.online.alias;
  const alias = $derived(status.alias);
  const shown = $derived(localise(status.player.name));
  const playing = $derived(localise(player.current.name));
  /** Whether this device has the account's alias. Sync may still have to bring it. */
  let isHere = $state<boolean>();

  async function switchToOwn() {
    await call('alias.switch', alias);
    await player.refresh();
  }

  async function look(id: string) {
    isHere = (await call('alias.roster')).some((card) => card.id === id && !card.deleted);
    // A device that has just signed in has nobody else to play as.
    if (isHere && !player.current.portrait) await switchToOwn();
  }

  $effect(() => {
    void online.arrivals;
    if (!online.isOwnAlias) void look(alias);
  });
</script>

{#if !online.isOwnAlias && isHere !== undefined}
  {#if player.current.portrait}
    <Note text={text.other({ playing, shown })}>
      {#if isHere}<Button label={text.switch({ shown })} once onclick={switchToOwn} />{/if}
      <Button label={text.appear({ playing })} once onclick={() => account.appearAs(player.current.id)} />
    </Note>
  {:else if !isHere}
    <Note text={text.onItsWay({ shown })} />
  {/if}
{/if}
