<script lang="ts">
  import LevelPicker from '~/play/LevelPicker.svelte';
  import { game } from './game';
</script>

<LevelPicker {game} />
