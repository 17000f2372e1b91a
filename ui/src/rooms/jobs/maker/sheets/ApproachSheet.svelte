<!-- @component What the planning board says of one of two approaches. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import type { JobDraft, JobEdit } from '~/bindings';
  import { TITLE_CHARS } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import Words from './Words.svelte';

  interface Props {
    draft: JobDraft;
    route: number;
    onedit: (edit: JobEdit) => unknown;
    onremove: () => unknown;
    onclose: () => void;
  }

  const props: Props = $props();
  const { draft, route, onedit, onremove, onclose } = untrack(() => props);
  const approach = draft.routes[route]?.approach;
  const words = t.maker.approach;
</script>

<Dialog title={words.title} {onclose}>
  {#if approach}
    <Words
      label={t.shell.name}
      text={approach.title}
      most={TITLE_CHARS}
      rows={1}
      onedit={(text) => onedit({ do: 'route-title', route, text })}
    />
    <Words
      label={words.pitch}
      text={approach.text}
      onedit={(text) => onedit({ do: 'route-text', route, text })}
    />
  {/if}
  {#snippet actions()}
    <Button label={words.remove} icon={Trash} compact once onclick={onremove} />
    <Button label={t.maker.done} icon={Check} tone="gold" onclick={onclose} />
  {/snippet}
</Dialog>
