<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import Door from '../Door.svelte';
  import type { EditedGame } from './editors';

  const { game }: { game: EditedGame } = $props();
</script>

<Door
  label={t.editors.doors[game]}
  icon={PencilRuler}
  onclick={() => navigation.go({ room: game, view: 'drafts' })}
/>
