<script lang="ts">
  import Dog from '../../art/Dog.svelte';
</script>

<g transform="scale(0.92)"><Dog pose="running" isStretched /></g>
