<script lang="ts">
  import Laser from '../../art/Laser.svelte';
</script>

<g transform="scale(0.8)"><Laser isOn /></g>
