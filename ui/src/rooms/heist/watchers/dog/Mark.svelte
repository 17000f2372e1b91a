<script lang="ts">
  import Dog from '../../art/Dog.svelte';
</script>

<g transform="translate(0 -8) scale(1.4)"><Dog pose="asleep" /></g>
