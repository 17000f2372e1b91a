<script lang="ts">
  import Spline from '@lucide/svelte/icons/spline';
  import User from '@lucide/svelte/icons/user';
  import { t } from '~/messages';
  import Workshop from '~/play/editor/Workshop.svelte';
  import type { RoomProps } from '~/state/rooms';
  import Table from './Table.svelte';

  const { route }: RoomProps = $props();
  const help = [
    { icon: Spline, words: t.pickpocketEditor.help.pins },
    { icon: User, words: t.pickpocketEditor.help.mark },
  ];
</script>

<Workshop game="pickpocket" {route} words={t.pickpocketEditor.list} {help}>
  {#snippet children(session, draft)}<Table {session} {draft} />{/snippet}
</Workshop>
