<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import Door from '~/play/Door.svelte';
  import LevelPicker from '~/play/LevelPicker.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import type { RoomProps } from '~/state/rooms';
  import Drafts from './editor/Drafts.svelte';
  import Editor from './editor/Editor.svelte';
  import { startDraft } from './editor/start';
  import { game } from './game';

  const { route }: RoomProps = $props();
</script>

{#if route.id}
  <Editor id={route.id} />
{:else if route.view === 'drafts'}
  <Drafts />
{:else}
  <LevelPicker {game}>
    {#snippet doors()}
      <Door
        label={t.heist.editor.open}
        icon={PencilRuler}
        onclick={() => navigation.go({ room: 'heist', view: 'drafts' })}
      />
    {/snippet}
    {#snippet ownActions({ title, level })}
      <Button
        label={t.heist.editor.copyOf({ title })}
        icon={PencilRuler}
        compact
        once
        onclick={() => startDraft(title, level)}
      />
    {/snippet}
  </LevelPicker>
{/if}
