<!-- @component The line-up, or the creator: on request, and for a player who has no face yet. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { call } from '~/platform';
  import { player } from '~/shell/player.svelte';
  import type { RoomProps } from '~/shell/rooms';
  import Creator from './creator/Creator.svelte';
  import LineUp from './line-up/LineUp.svelte';

  const { route }: RoomProps = $props();

  async function creatorProps() {
    const isAsked = route.view === 'creator';
    // The roster counts every alias's deeds, so it is asked only if the player's own face does not settle it.
    const hasFace = untrack(() => player.current.portrait !== null);
    const isFirst = !hasFace && !(await call('alias.roster')).some((card) => card.portrait);
    if (!isAsked && !isFirst) return undefined;
    const profile = (isAsked && route.id) || null;
    const [gear, stored] = await Promise.all([
      call('alias.gear', { profile }),
      profile ? call('alias.open', profile) : null,
    ]);
    return { profile, stored, gear, isFirst };
  }
</script>

<Loaded load={creatorProps}>
  {#snippet children(props)}
    {#if props}<Creator {...props} />{:else}<LineUp first={route.id} />{/if}
  {/snippet}
</Loaded>
