<script lang="ts">
  import Cable from '@lucide/svelte/icons/cable';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { t } from '~/messages';
  import Workshop from '~/play/editor/Workshop.svelte';
  import type { RoomProps } from '~/state/rooms';
  import Bench from './Bench.svelte';

  const { route }: RoomProps = $props();
  const help = [
    { icon: Cable, words: t.bombEditor.help.wires },
    { icon: ScrollText, words: t.bombEditor.help.note },
  ];
</script>

<Workshop game="bomb" {route} words={t.bombEditor.list} {help}>
  {#snippet children(session, draft)}<Bench {session} {draft} />{/snippet}
</Workshop>
