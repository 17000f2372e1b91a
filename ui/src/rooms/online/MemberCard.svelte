<!-- @component The player as the server's other players see them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OnlineStatus } from '~/bindings';
  import { localise, t } from '~/messages';
  import Face from '~/play/online/Face.svelte';
  import { shortAddress } from './device';

  const { status, children }: { status: OnlineStatus; children?: Snippet } = $props();
  const { player, server, serverName } = $derived(status);
</script>

<div class="paper card">
  <div class="who">
    <Face {player} size="clamp(3.4rem, 16vmin, 4.4rem)" />
    <div>
      <h2><bdi>{localise(player.name)}</bdi></h2>
      <p>{t.online.hub.member({ server: serverName ?? shortAddress(server) })}</p>
    </div>
  </div>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    padding: 10px 12px 12px;
    border-top: 9px solid var(--ink);
    background: linear-gradient(100deg, transparent 3.2rem, var(--paper) 0), var(--halftone), var(--gold);
  }
  .who {
    display: flex;
    flex: 999 1 15rem;
    align-items: center;
    gap: 12px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.8rem;
  }
  .row,
  .row :global(button) {
    flex: 1 1 auto;
  }
  .row :global(button) {
    padding-inline: 8px;
    font-size: 1.1rem;
  }
</style>
