<!-- @component A daily's result as text, and the ways to pass it on. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Share from '@lucide/svelte/icons/share-2';
  import Users from '@lucide/svelte/icons/users';
  import { copy, send } from '~/files/share/hand-over';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { shareText } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import { saveFrontPage } from './front-page';
  import { postOf, type DailyResult } from './result';

  const { result }: { result: DailyResult } = $props();
  const post = $derived(postOf(result));
  const text = t.daily.result;
  /** The picture says the same, so the text is shown only to be copied by hand. */
  let isRefused = $state(false);
</script>

<div class="row">
  {#if shareText}<Button
      label={text.share}
      icon={Share}
      tone="teal"
      stacked
      onclick={() => send(post)}
    />{/if}
  <Button
    label={text.copy}
    icon={Copy}
    tone="teal"
    stacked
    onclick={async () => (isRefused = !(await copy('result', post)))}
  />
  <Button
    label={text.picture}
    icon={ImageDown}
    tone="teal"
    stacked
    once
    onclick={() => saveFrontPage(result)}
  />
  {#if online.isOwnAlias}
    <Button label={text.table} icon={Users} stacked onclick={() => navigation.go({ room: 'crews' })} />
  {/if}
</div>
<blockquote class={isRefused ? 'paper' : 'unseen'}>{post}</blockquote>

<style>
  .row > :global(button) {
    flex: 1 1 auto;
  }
  .paper {
    margin: 0;
    padding: 8px 12px;
    border-style: dashed;
    background: var(--paper-light);
    white-space: pre-line;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
