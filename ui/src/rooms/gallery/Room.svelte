<!-- @component The gallery, or with `route.author`, one player's part of it. `route.id` opens an item over it. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import User from '@lucide/svelte/icons/user';
  import { untrack } from 'svelte';
  import { outbox } from '~/files/outbox.svelte';
  import Button from '~/kit/Button.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import ItemSheet from '~/play/online/ItemSheet.svelte';
  import ShelveButton from '~/play/online/ShelveButton.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import type { RoomProps } from '~/state/rooms';
  import Blocked from './Blocked.svelte';
  import Filters from './Filters.svelte';
  import Hanging from './Hanging.svelte';
  import Waiting from './Waiting.svelte';
  import { wallOf } from './wall.svelte';

  const { route }: RoomProps = $props();
  const text = t.gallery;
  const { wall, isNew } = $derived(wallOf(route));
  const me = $derived(online.status?.player);
  const title = $derived.by(() => {
    if (!route.author) return t.shell.rooms.gallery.name;
    return route.author.id === me?.id ? text.own : text.by({ name: localise(route.author.name) });
  });
  let showsBlocked = $state(false);

  $effect(() => {
    if (!online.status) return navigation.replace({ room: 'online' });
    void wall.query;
    const published = outbox.published;
    untrack(() => void wall.show(published));
  });

  $effect(() => {
    const shown = wall;
    if (route.id && isNew) void call('gallery.card', route.id).then((card) => (shown.chosen = card));
  });
</script>

<Screen {title} scrolls>
  {#snippet tools()}
    {#if me && !route.author}
      {const author = $derived(me)}
      <Button
        label={text.own}
        icon={User}
        compact
        onclick={() => navigation.go({ room: 'gallery', author })}
      />
      <Button label={text.block.list} icon={Ban} compact onclick={() => (showsBlocked = true)} />
    {/if}
  {/snippet}
  <div class="shelves">
    <section>
      <Filters {wall} />
      <Waiting />
      <Hanging {wall} />
    </section>
  </div>
</Screen>

{#if wall.chosen}
  <ItemSheet
    card={wall.chosen}
    onchange={(card) => (card ? wall.replace(card) : wall.load())}
    onclose={() => (wall.chosen = undefined)}
  >
    <ShelveButton item={wall.chosen.id} />
  </ItemSheet>
{/if}
{#if showsBlocked}<Blocked onchange={() => wall.load()} onclose={() => (showsBlocked = false)} />{/if}
