<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Search from '@lucide/svelte/icons/search';
  import { t } from '~/messages';
  import Workshop from '~/play/editor/Workshop.svelte';
  import type { RoomProps } from '~/state/rooms';
  import Bench from './Bench.svelte';

  const { route }: RoomProps = $props();
  const help = [
    { icon: RotateCw, words: t.safeEditor.help.dial },
    { icon: Search, words: t.safeEditor.help.room },
  ];
</script>

<Workshop game="safe" {route} words={t.safeEditor.list} {help}>
  {#snippet children(session, draft)}<Bench {session} {draft} />{/snippet}
</Workshop>
