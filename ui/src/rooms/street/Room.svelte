<script lang="ts">
  import Loaded from '~/kit/Loaded.svelte';
  import type { RoomProps } from '~/shell/rooms';
  import Corner from './Corner.svelte';
  import { Street } from './street.svelte';

  const { route }: RoomProps = $props();
</script>

<Loaded load={Street.enter}>
  {#snippet children(street)}<Corner {street} {route} />{/snippet}
</Loaded>
