<script lang="ts">
  import Shutter from '../../art/Shutter.svelte';
  import { CIRCUIT_COLOURS } from '../../circuits';
</script>

<g transform="scale(0.85)"><Shutter colour={CIRCUIT_COLOURS.a} /></g>
