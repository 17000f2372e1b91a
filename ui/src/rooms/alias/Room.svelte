<!-- @component The line-up, or the creator: on request, and for a player who has no face yet. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { call } from '~/platform';
  import { player } from '~/state/player.svelte';
  import type { RoomProps } from '~/state/rooms';
  import Creator from './creator/Creator.svelte';
  import Profiles from './profiles/Profiles.svelte';

  const { route }: RoomProps = $props();

  async function creatorProps() {
    const isAsked = route.view === 'creator';
    // The roster counts every alias's statistics, so it is asked only if the player's own face does not settle it.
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
    {#if props}<Creator {...props} />{:else}<Profiles first={route.id} />{/if}
  {/snippet}
</Loaded>
