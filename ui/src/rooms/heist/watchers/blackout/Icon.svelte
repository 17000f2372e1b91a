<script lang="ts">
  import Lamp from '../../art/Lamp.svelte';
</script>

<rect x="-18" y="-18" width="36" height="36" rx="4" fill="var(--night-dark)" />
<g transform="translate(0 2) scale(1.15)"><Lamp isLit={false} /></g>
