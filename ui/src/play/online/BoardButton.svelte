<!-- @component Opens a level's leaderboard. It is there only once a server is joined. -->
<script lang="ts">
  import Podium from '@lucide/svelte/icons/podium';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { online } from '~/state/online.svelte';

  interface Props {
    digest: string;
    label?: string;
    compact?: boolean;
  }

  const { digest, label = t.boards.title, compact }: Props = $props();
  let Leaderboard = $state<typeof import('./Leaderboard.svelte').default>();

  const open = async () => (Leaderboard = (await import('./Leaderboard.svelte')).default);
</script>

{#if online.status}
  <Button {label} icon={Podium} tone="teal" {compact} onclick={open} />
  {#if Leaderboard}<Leaderboard {digest} onclose={() => (Leaderboard = undefined)} />{/if}
{/if}
