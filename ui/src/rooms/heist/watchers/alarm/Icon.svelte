<script lang="ts">
  import Bell from '../../art/Bell.svelte';
</script>

<g transform="translate(0 3)"><Bell /></g>
