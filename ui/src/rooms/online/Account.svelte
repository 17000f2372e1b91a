<!-- @component The account: its devices, its recovery phrase, its data, and the ways out. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Flame from '@lucide/svelte/icons/flame';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import LogOut from '@lucide/svelte/icons/log-out';
  import { onMount } from 'svelte';
  import type { OnlineStatus } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Confirm, { type Question } from '~/kit/Confirm.svelte';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { account } from './account.svelte';
  import { shortAddress } from './device';
  import Devices from './Devices.svelte';
  import MemberCard from './MemberCard.svelte';
  import PhraseSheet from './PhraseSheet.svelte';
  import Trouble from './Trouble.svelte';

  const MEGABYTE = 2 ** 20;

  const { status }: { status: OnlineStatus } = $props();
  const { phrase, data, leave } = t.online;
  let sheet = $state<'replace' | 'phrase' | 'leave' | 'delete'>();
  const onclose = () => (sheet = undefined);
  const questions = {
    replace: { title: phrase.make, line: phrase.replaces, run: async () => (sheet = 'phrase') },
    leave: { title: leave.title, line: leave.line, run: () => walkOut(account.leave()) },
    delete: { title: data.delete, line: data.deleteLine, run: () => walkOut(account.delete()) },
  } satisfies Record<string, Question>;

  onMount(() => void account.load());

  async function save() {
    if (await call('online.export')) notices.show({ text: t.files.saved });
  }

  async function walkOut(how: Promise<void>) {
    await how;
    navigation.leave();
  }
</script>

<Screen title={t.online.hub.account} scrolls>
  <div class="column">
    <MemberCard {status} />
    <Trouble />
    {#if account.current && !account.error}
      {const { storedBytes, mostBytes, isBanned } = $derived(account.current)}
      <section class="paper">
        <h2>{t.online.devices.title}</h2>
        <Devices server={shortAddress(status.server)} />
      </section>
      {#if !isBanned}
        <section class="paper">
          <h2>{phrase.title}</h2>
          <p>{phrase.about}</p>
          <Button label={phrase.make} icon={KeyRound} onclick={() => (sheet = 'replace')} />
        </section>
      {/if}
      <section class="paper">
        <h2>{data.title}</h2>
        <p>
          {data.line({ used: Math.ceil((10 * storedBytes) / MEGABYTE) / 10, most: mostBytes / MEGABYTE })}
        </p>
        <div class="menu">
          <Button label={data.export} icon={Download} once onclick={save} />
          <Button label={data.delete} icon={Flame} tone="red" onclick={() => (sheet = 'delete')} />
        </div>
      </section>
    {:else if !account.error}
      <Caption live>{t.shell.loading}</Caption>
    {/if}
    <Button label={leave.title} icon={LogOut} onclick={() => (sheet = 'leave')} />
  </div>
</Screen>

{#if sheet === 'phrase'}
  <PhraseSheet {onclose} />
{:else if sheet}
  <Confirm question={questions[sheet]} {onclose} />
{/if}
