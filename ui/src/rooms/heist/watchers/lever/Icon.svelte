<script lang="ts">
  import Lever from '../../art/Lever.svelte';
  import { CIRCUIT_COLOURS } from '../../circuits';
</script>

<Lever colour={CIRCUIT_COLOURS.a} />
