<!-- @component Another player's face. It shows a stranger until the picture has come, or if it never does. -->
<script lang="ts" module>
  import { call } from '~/platform';

  const pictures: Record<string, Promise<string | undefined>> = {};

  function pictureOf(digest: string): Promise<string | undefined> {
    return (pictures[digest] ??= call('online.face', digest).catch(() => void delete pictures[digest]));
  }
</script>

<script lang="ts">
  import type { PlayerCard } from '~/bindings';
  import Portrait from '~/kit/Portrait.svelte';

  const { player, size = '2.5rem' }: { player: PlayerCard; size?: string } = $props();
</script>

{#await player.face ? pictureOf(player.face) : undefined}
  <Portrait svg={null} {size} framed />
{:then picture}
  <Portrait svg={null} {picture} {size} framed />
{/await}
