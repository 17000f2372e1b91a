<script lang="ts">
  import Guard from '../../art/Guard.svelte';
</script>

<g transform="translate(0 3)"><Guard degrees={90} /></g>
