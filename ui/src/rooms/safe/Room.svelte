<script lang="ts">
  import LevelPicker from '~/play/LevelPicker.svelte';
  import { game } from './game';
  import Preview from './Preview.svelte';
</script>

<LevelPicker {game}>
  {#snippet preview(lock)}<Preview {...lock} />{/snippet}
</LevelPicker>
