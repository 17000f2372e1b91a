<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import Blueprints from '~/play/blueprints/Blueprints.svelte';
  import OpenBlueprint from '~/play/blueprints/OpenBlueprint.svelte';
  import Door from '~/play/Door.svelte';
  import LevelPicker from '~/play/LevelPicker.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import type { RoomProps } from '~/state/rooms';
  import EditorScreen from './editor/EditorScreen.svelte';
  import { help } from './editor/help';
  import { startDraft } from './editor/start';
  import { game } from './game';

  const { route }: RoomProps = $props();
</script>

{#if route.id}
  {const id = $derived(route.id)}
  <OpenBlueprint rules="blueprint" {id}>
    {#snippet children(session, name)}<EditorScreen {session} {id} {name} />{/snippet}
  </OpenBlueprint>
{:else if route.view === 'drafts'}
  <Blueprints
    subject="heist"
    {help}
    words={t.heist.editor}
    oncreate={(name) => call('heist.create', { name })}
  />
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
