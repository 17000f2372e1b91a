<!-- @component The list of one editor's drafts. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ComponentProps } from 'svelte';
  import type { BlueprintCard, EditorSubject } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Message from '~/kit/Message.svelte';
  import { freeName } from '~/kit/names';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import TrashButton from '~/shared/TrashButton.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { editorRoute } from '~/state/rooms';
  import BlueprintPicture from './BlueprintPicture.svelte';

  interface Props {
    subject: EditorSubject;
    help?: ComponentProps<typeof Screen>['help'];
    words: {
      drafts: string;
      create: string;
      untitled: (args: { number: number }) => string;
      empty: { title: string; text: string };
    };
    /** Makes a draft, and gives its id. It gives none if it has a question to ask first. */
    oncreate: (name: string) => Promise<string | undefined>;
  }

  const { subject, help, words, oncreate }: Props = $props();

  const open = (id: string) => navigation.go(editorRoute(subject, id));

  function duplicate({ id, name }: BlueprintCard, reload: () => void) {
    return call('blueprints.duplicate', { id, name: t.play.copyName({ name: localise(name) }) }).then(reload);
  }

  async function remove({ id, name }: BlueprintCard, reload: () => void) {
    await call('blueprints.delete', id).then(reload);
    const undo = () => call('blueprints.restore', id).then(reload);
    notices.undoable(t.play.removed({ title: localise(name) }), undo);
  }
</script>

<Screen title={words.drafts} {help} scrolls>
  {#snippet tools()}<TrashButton compact />{/snippet}
  <Loaded isLive load={() => call('blueprints.list', subject)}>
    {#snippet children(drafts, reload)}
      {#snippet create()}
        <Button
          label={words.create}
          icon={Plus}
          tone="gold"
          once
          onclick={() => oncreate(freeName(drafts, words.untitled)).then((id) => id && open(id))}
        />
      {/snippet}
      {#if drafts.length === 0}
        <Message {...words.empty}>{@render create()}</Message>
      {:else}
        <div class="row">{@render create()}</div>
        <ul>
          {#each drafts as draft (draft.id)}
            {const name = $derived(localise(draft.name))}
            <li class="paper">
              <button onclick={() => open(draft.id)}>
                <span class="picture" aria-hidden="true">
                  <BlueprintPicture {subject} preview={draft.preview} />
                </span>
                <bdi class="title">{name}</bdi>
              </button>
              <span class="actions">
                <Button
                  label={t.play.duplicate({ name })}
                  icon={Copy}
                  once
                  compact
                  onclick={() => duplicate(draft, reload)}
                />
                <Button
                  label={t.play.remove({ title: name })}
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
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
  }
  button {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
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
    padding: 6px 10px;
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    justify-content: end;
    gap: 8px;
    padding: 0 10px 10px;
  }
</style>
