<script lang="ts">
  import Camera from '../../art/Camera.svelte';
</script>

<Camera degrees={25} />
