<script lang="ts">
  import Hammer from '@lucide/svelte/icons/hammer';
  import Share from '@lucide/svelte/icons/share-2';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import Door from '~/play/Door.svelte';
  import LevelPicker from '~/play/LevelPicker.svelte';
  import SessionScope from '~/play/SessionScope.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import type { RoomProps } from '~/state/rooms';
  import { game } from './game';
  import Sketch from './sketch/Sketch.svelte';
  import Showpiece from './workshop/Showpiece.svelte';
  import DesignList from './workshop/DesignList.svelte';
  import Workshop from './workshop/Workshop.svelte';

  const { route }: RoomProps = $props();
</script>

{#if route.id}
  {const id = $derived(route.id)}
  <Loaded load={() => call('forgery.open', id)}>
    {#snippet children({ started, name, kind })}
      {#if kind === 'sketch'}
        <SessionScope rules="sketch" {started}>
          {#snippet children(session)}<Sketch {session} {id} {name} />{/snippet}
        </SessionScope>
      {:else if kind === 'showpiece'}
        <SessionScope rules="showpiece" {started}>
          {#snippet children(session)}<Showpiece {session} {id} {name} />{/snippet}
        </SessionScope>
      {:else}
        <SessionScope rules="workshop" {started}>
          {#snippet children(session)}<Workshop {session} {id} {name} />{/snippet}
        </SessionScope>
      {/if}
    {/snippet}
  </Loaded>
{:else if route.view === 'workshop'}
  <DesignList />
{:else}
  <LevelPicker {game} isSide={route.view === 'collection'}>
    {#snippet doors()}<Door
        label={t.forgery.workshop.title}
        icon={Hammer}
        onclick={() => navigation.go({ room: 'forgery', view: 'workshop' })}
      >
        {t.forgery.workshop.line}
      </Door>{/snippet}
    {#snippet ownActions({ level, title })}
      <Button
        label={t.files.share({ title: localise(title) })}
        icon={Share}
        compact
        onclick={() => exchange.share(call('play.shareLevel', { game: game.id, level }))}
      />
    {/snippet}
  </LevelPicker>
{/if}
