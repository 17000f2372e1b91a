<!-- @component What is wrong with the account or its server, and the way to mend it. -->
<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import { sentences, t } from '~/messages';
  import { CommandError, messageOf } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { account } from './account.svelte';
  import Note from './Note.svelte';
  import PhraseSheet from './PhraseSheet.svelte';

  const text = t.online.trouble;
  const { current, error } = $derived(account);
  let showsPhrase = $state(false);

  async function signInAgain() {
    await account.leave();
    navigation.replace({ room: 'online', view: 'return', id: navigation.route.id });
  }
</script>

{#if error instanceof CommandError && error.code === 'signed-out'}
  <Note text={error.message} isBad>
    <Button label={text.signIn} tone="gold" once onclick={signInAgain} />
  </Note>
{:else if error}
  <Note text={sentences(messageOf(error), text.playOn)} isBad>
    <Button label={t.shell.tryAgain} once onclick={() => account.load()} />
  </Note>
{:else if current?.isBanned}
  <Note text={text.banned} isBad />
{:else if current && !current.hasPhrase}
  <Note text={text.noPhrase}>
    <Button label={t.online.phrase.make} onclick={() => (showsPhrase = true)} />
  </Note>
{/if}

{#if showsPhrase}<PhraseSheet onclose={() => (showsPhrase = false)} />{/if}
