<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Users from '@lucide/svelte/icons/users';
  import Caption from '~/kit/Caption.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import Door from '~/play/Door.svelte';
  import EditCopy from '~/play/editor/EditCopy.svelte';
  import EditorDoor from '~/play/editor/EditorDoor.svelte';
  import EditorGate from '~/play/editor/EditorGate.svelte';
  import { inVariety } from '~/play/game';
  import LevelPicker from '~/play/LevelPicker.svelte';
  import type { RoomProps } from '~/state/rooms';
  import CodeDialog from './duo/CodeDialog.svelte';
  import { game } from './game';

  const { route }: RoomProps = $props();
  const isSide = $derived(route.view === 'collection');
  let asksCode = $state(false);
</script>

{#snippet codeDoor()}
  <Door label={t.duo.code.door} icon={ScrollText} onclick={() => (asksCode = true)}>
    {t.duo.code.doorLine}
  </Door>
{/snippet}

{#snippet preface()}
  <Caption>{t.duo.intro}</Caption>
  <div class="row">{@render codeDoor()}</div>
{/snippet}

<EditorGate {route} load={() => import('./editor/Editor.svelte')}>
  {#if route.id}
    {const code = $derived(route.id)}
    <Loaded load={() => Promise.all([import('./duo/Reader.svelte'), call('bomb.note', code)])}>
      {#snippet children([{ default: Reader }, note])}<Reader {note} />{/snippet}
    </Loaded>
  {:else}
    <LevelPicker
      game={isSide ? inVariety(game, 'duo') : game}
      {isSide}
      collection={{ ...t.duo.door, icon: Users, preface }}
    >
      {#snippet doors()}<EditorDoor game="bomb" />{@render codeDoor()}{/snippet}
      {#snippet ownActions(card)}<EditCopy game="bomb" {card} />{/snippet}
    </LevelPicker>
    {#if asksCode}<CodeDialog onclose={() => (asksCode = false)} />{/if}
  {/if}
</EditorGate>
