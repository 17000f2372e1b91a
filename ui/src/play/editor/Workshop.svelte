<!-- @component An editor's two screens: the list of its drafts, and one of them. -->
<script lang="ts" generics="G extends EditedGame">
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import Share from '@lucide/svelte/icons/share-2';
  import type { ComponentProps, Snippet } from 'svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import type { HelpStep } from '~/kit/Help.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import type { RoomProps } from '~/state/rooms';
  import Blueprints from '../blueprints/Blueprints.svelte';
  import OpenBlueprint from '../blueprints/OpenBlueprint.svelte';
  import Endless from '../Endless.svelte';
  import type { Session } from '../session.svelte';
  import { editorOf, startDraft, type EditedGame, type EditorOf } from './editors';
  import type { Draft } from './Frame.svelte';

  interface Props extends RoomProps {
    game: G;
    words: ComponentProps<typeof Blueprints>['words'];
    /** The game's own steps, which come first. */
    help: HelpStep[];
    /** A `Frame` round the game's board. */
    children: Snippet<[Session<EditorOf<G>>, Draft]>;
  }

  const { route, game, words, help: steps, children: editor }: Props = $props();

  const help = $derived([
    ...steps,
    { icon: BadgeCheck, words: t.editors.help.verdict },
    { icon: Share, words: t.editors.help.share },
  ]);
  /** The name of the draft whose start is being chosen. */
  let newName = $state<string>();
</script>

{#if route.id}
  {const id = $derived(route.id)}
  <OpenBlueprint rules={editorOf(game)} {id}>
    {#snippet children(session, name)}{@render editor(session, { game, id, name, help })}{/snippet}
  </OpenBlueprint>
{:else}
  <Blueprints subject={game} {help} {words} oncreate={async (name) => void (newName = name)} />
  {#if newName}
    {const name = $derived(newName)}
    <Dialog title={t.editors.start} wide onclose={() => (newName = undefined)}>
      <Loaded load={() => call('play.levels', game)}>
        {#snippet children(list)}<Endless
            {game}
            {list}
            onpick={(level) => startDraft(game, name, level)}
          />{/snippet}
      </Loaded>
    </Dialog>
  {/if}
{/if}
