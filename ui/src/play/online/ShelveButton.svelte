<!-- @component Puts an item on the shelf of one of the player's crews. -->
<script lang="ts">
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import type { Crew } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';

  const { item }: { item: string } = $props();
  const text = t.crews.shelve;
  let isOpen = $state(false);

  async function shelve({ id, name }: Crew) {
    await call('crews.shelve', { crew: id, id: item });
    isOpen = false;
    notices.show({ text: text.done({ crew: name }) });
  }
</script>

<Button label={text.title} icon={LibraryBig} stacked onclick={() => (isOpen = true)} />

{#if isOpen}
  <Dialog title={text.title} onclose={() => (isOpen = false)}>
    <Loaded load={() => call('crews.list')}>
      {#snippet children(crews)}
        {#each crews.filter(({ mayShelve }) => mayShelve) as crew (crew.id)}
          <Button label={crew.name} once onclick={() => shelve(crew)} />
        {:else}
          <Caption>{text.none}</Caption>
        {/each}
      {/snippet}
    </Loaded>
  </Dialog>
{/if}
