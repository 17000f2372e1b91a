<!-- @component The list of blueprints that the player is building. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { HeistDraftCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Message from '~/kit/Message.svelte';
  import { freeName } from '~/kit/names';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import TrashButton from '~/shared/TrashButton.svelte';
  import Preview from '../Preview.svelte';
  import { help } from './help';
  import { startDraft } from './start';

  const { editor } = t.heist;

  async function remove({ id, name }: HeistDraftCard, reload: () => void) {
    await call('heist.delete', id).then(reload);
    notices.undoable(t.play.removed({ title: localise(name) }), () => call('heist.restore', id).then(reload));
  }
</script>

<Screen title={editor.drafts} {help} scrolls>
  {#snippet tools()}<TrashButton compact />{/snippet}
  <Loaded isLive load={() => call('heist.drafts')}>
    {#snippet children(drafts, reload)}
      {#snippet create()}
        <Button
          label={editor.create}
          icon={Plus}
          tone="gold"
          once
          onclick={() => startDraft(freeName(drafts, editor.untitled))}
        />
      {/snippet}
      {#if drafts.length === 0}
        <Message {...editor.empty}>{@render create()}</Message>
      {:else}
        <div class="row">{@render create()}</div>
        <ul>
          {#each drafts as draft (draft.id)}
            <li class="paper">
              <button onclick={() => navigation.go({ room: 'heist', id: draft.id })}>
                <span class="picture" aria-hidden="true"><Preview preview={draft.preview} /></span>
                <bdi class="title">{localise(draft.name)}</bdi>
              </button>
              <span class="bin">
                <Button
                  label={t.play.remove({ title: localise(draft.name) })}
                  icon={Trash}
                  once
                  compact
                  onclick={() => remove(draft, reload)}
                />
              </span>
            </li>
          {/each}
        </ul>
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 10rem), 1fr));
    gap: 16px;
    max-width: 72rem;
    margin: 18px auto;
  }
  li {
    position: relative;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    text-align: start;
  }
  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    aspect-ratio: 4 / 3;
    border-bottom: var(--outline);
    background: var(--halftone), var(--night-light);
  }
  bdi {
    align-content: center;
    min-height: calc(var(--touch) + 14px);
    padding: 4px calc(var(--touch) + 14px) 4px 10px;
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }
  .bin {
    position: absolute;
    right: 8px;
    bottom: 8px;
    display: flex;
  }
</style>
