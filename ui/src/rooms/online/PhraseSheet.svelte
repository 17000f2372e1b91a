<!-- @component Makes a recovery phrase in place of the last one, and shows it this once. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { copy } from '~/files/share/hand-over';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { isShort } from '~/kit/short-screen';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { account } from './account.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const text = t.online.phrase;
  let phrase = $state('');

  async function make() {
    phrase = await call('online.newPhrase');
    void account.load();
  }

  /** A stray tap outside closes it too. */
  function dismiss() {
    onclose();
    if (phrase) notices.show({ text: text.missed, lingers: true });
  }
</script>

<Dialog title={text.title} tone="gold" wide={isShort.current} onclose={dismiss}>
  <Loaded load={make}>
    <p>{text.line}</p>
    <ol translate="no">
      {#each phrase.split(' ') as word, index (index)}<li>{word}</li>{/each}
    </ol>
    <p><b>{text.once}</b></p>
  </Loaded>
  {#snippet actions()}
    <Button label={text.copy} icon={Copy} disabled={!phrase} onclick={() => copy('phrase', phrase)} />
    <Button label={text.kept} tone="gold" disabled={!phrase} onclick={onclose} />
  {/snippet}
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7rem), 1fr));
    gap: 2px 12px;
    padding: 10px 12px;
    border: 2.5px dashed var(--ink);
    background: white;
    font-size: 1.1rem;
    font-weight: 700;
    counter-reset: word;
    rotate: -0.8deg;
    -webkit-user-select: text;
    user-select: text;
  }
  li::before {
    display: inline-block;
    width: 1.6em;
    color: var(--teal-dark);
    font-family: var(--title-font);
    font-weight: 400;
    content: counter(word);
    counter-increment: word;
  }
</style>
