<!-- @component The player as the server's other players see them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OnlineStatus } from '~/bindings';
  import Portrait from '~/kit/Portrait.svelte';
  import { localise, t } from '~/messages';
  import Face from '~/play/online/Face.svelte';
  import { online } from '~/state/online.svelte';
  import { player } from '~/state/player.svelte';
  import { shortAddress } from './device';

  const FACE_SIZE = 'clamp(54px, 16vmin, 4.4rem)';

  const { status, children }: { status: OnlineStatus; children?: Snippet } = $props();
  const { player: shown, server, serverName } = $derived(status);
</script>

<div class="paper card">
  <div class="who">
    {#if online.isOwnAlias}
      <Portrait svg={player.current.portrait} size={FACE_SIZE} framed />
    {:else}
      <Face player={shown} size={FACE_SIZE} />
    {/if}
    <div>
      <h2 class="two-lines"><bdi>{localise(shown.name)}</bdi></h2>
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
    background:
      linear-gradient(100deg, transparent min(3.2rem, 15vmin), var(--paper) 0), var(--halftone), var(--gold);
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
    font-size: min(1.8rem, 10vmin);
  }
  .row,
  .row :global(button) {
    flex: 1 1 auto;
  }
  .row :global(button) {
    gap: 5px;
    padding-inline: 6px;
    font-size: clamp(0.95rem, 4.4vw, 1.1rem);
  }
</style>
