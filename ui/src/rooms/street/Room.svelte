<script lang="ts">
  import Loaded from '~/kit/Loaded.svelte';
  import type { RoomProps } from '~/state/rooms';
  import StreetScreen from './StreetScreen.svelte';
  import { Street } from './street.svelte';

  const { route }: RoomProps = $props();
</script>

<Loaded load={Street.enter}>
  {#snippet children(street)}<StreetScreen {street} {route} />{/snippet}
</Loaded>
