<script lang="ts">
  import Plate from '../../art/Plate.svelte';
  import { CIRCUIT_COLOURS } from '../../circuits';
</script>

<Plate colour={CIRCUIT_COLOURS.a} />
