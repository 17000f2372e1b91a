<script lang="ts">
  import Guard from '../../art/Guard.svelte';
</script>

<g transform="translate(0 7) scale(0.78)"><Guard degrees={90} /></g>
