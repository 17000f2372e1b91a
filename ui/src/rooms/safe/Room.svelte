<script lang="ts">
  import EditCopy from '~/play/editor/EditCopy.svelte';
  import EditorDoor from '~/play/editor/EditorDoor.svelte';
  import EditorGate from '~/play/editor/EditorGate.svelte';
  import LevelPicker from '~/play/LevelPicker.svelte';
  import type { RoomProps } from '~/state/rooms';
  import { game } from './game';

  const { route }: RoomProps = $props();
</script>

<EditorGate {route} load={() => import('./editor/Editor.svelte')}>
  <LevelPicker {game}>
    {#snippet doors()}<EditorDoor game="safe" />{/snippet}
    {#snippet ownActions(card)}<EditCopy game="safe" {card} />{/snippet}
  </LevelPicker>
</EditorGate>
