<script lang="ts">
  import Bell from '../../art/Bell.svelte';
</script>

<g transform="translate(0 6) scale(1.35)"><Bell /></g>
