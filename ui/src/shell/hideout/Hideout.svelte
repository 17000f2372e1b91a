<!-- @component The hideout: a comic page whose panels are the rooms. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Play from '@lucide/svelte/icons/play';
  import type { GameProgress, JobBoard, Unfinished } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { games } from '~/play/manifest';
  import jobs from '~/rooms/jobs/cover.svg?inline';
  import museum from '~/rooms/museum/cover.svg?inline';
  import onlineCover from '~/rooms/online/cover.svg?inline';
  import rapsheet from '~/rooms/rapsheet/cover.svg?inline';
  import street from '~/shared/street.svg?inline';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import { player } from '~/state/player.svelte';
  import { roomOf } from '~/state/rooms';
  import { slots } from '~/state/slots';
  import DailyTicket from '~/rooms/jobs/DailyTicket.svelte';
  import NextJob from '~/rooms/jobs/NextJob.svelte';
  import { followDate } from '~/shared/jobs/date';
  import { loadBoard } from '~/shared/jobs/offers';
  import AliasInvitation from '~/shared/AliasInvitation.svelte';
  import NewAwards from '~/shared/NewAwards.svelte';
  import RoomPanel from '~/shared/RoomPanel.svelte';
  import TrashButton from '~/shared/TrashButton.svelte';
  import { pinned } from '../rooms';
  import Masthead from './Masthead.svelte';

  const panels = [
    { room: 'jobs', cover: jobs },
    { room: 'museum', cover: museum },
    ...games.map(({ id, cover }) => ({ room: roomOf(id), cover })),
    { room: 'online', cover: onlineCover },
    { room: 'street', cover: street },
    { room: 'rapsheet', cover: rapsheet },
  ] as const;

  let progress = $state.raw<GameProgress[]>([]);
  let unfinished = $state.raw<Unfinished | null>(null);
  let board = $state.raw<JobBoard>();
  let isReady = $state(false);

  async function load() {
    [progress, unfinished, board] = await Promise.all([
      call('play.progress'),
      call('play.latest'),
      loadBoard(),
    ]);
  }

  const loading = Promise.all([load(), player.refresh()]);
  let isFirstLoad = true;
  $effect(() => {
    void online.arrivals;
    followDate();
    if (!isFirstLoad) void load();
    isFirstLoad = false;
  });

  /** Shows the page whole, or it would be painted again for each picture, font and reply. */
  function reveal(page: HTMLElement) {
    const pictures = Promise.allSettled([...page.querySelectorAll('img')].map((image) => image.decode()));
    void Promise.all([loading, pictures])
      .then(() => document.fonts.ready)
      .finally(() => (isReady = true));
  }
</script>

<main class="hideout" aria-busy={!isReady}>
  <div class="page" {@attach reveal}>
    <Masthead />
    <NewAwards />
    <AliasInvitation />
    <div class="onward">
      {#if board}
        <NextJob campaign={board.campaign} />
        <DailyTicket card={board.daily} streak={board.streak} />
      {/if}
      {#if unfinished}
        {const { game, level, title } = $derived(unfinished)}
        <Button
          label={t.shell.hideout.carryOn({ title: localise(title) })}
          icon={Play}
          onclick={() => navigation.play(game, level)}
        />
      {/if}
    </div>
    <slots.hideout {progress} />
    <ul>
      {#each panels.filter(({ room }) => room !== 'online' || !online.isLocked) as { room, cover } (room)}
        <li><RoomPanel {room} {cover} progress={progress.find(({ game }) => roomOf(game) === room)} /></li>
      {/each}
    </ul>
    <div class="menu">
      <Button label={t.recent.title} icon={History} onclick={() => navigation.go({ room: 'recent' })} />
      <TrashButton />
    </div>
    {#each Object.entries(pinned) as [path, Pinned] (path)}<Pinned />{/each}
  </div>
</main>

<style>
  /* The dots behind the paper would be painted for nothing, and slow the launch. */
  :global(body:has(.hideout)) {
    background-image: none;
  }
  main {
    display: grid;
    height: 100%;
    padding: var(--inset-top) var(--inset-right) var(--inset-bottom) var(--inset-left);
    overflow: hidden auto;
    background: var(--paper);
    color: var(--ink);
  }
  main :global(:focus-visible) {
    outline-color: var(--teal-dark);
  }
  .page {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: 100%;
    min-width: 0;
    max-width: 90rem;
    margin: 0 auto;
  }
  [aria-busy='true'] .page {
    visibility: hidden;
  }
  .onward {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 10px;
  }
  .onward:not(:has(:global(button))) {
    display: none;
  }
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 12px;
  }
  li {
    flex: 1 1 max(8.8rem, 40%);
    rotate: 0.5deg;
  }
  li:nth-child(3n + 1) {
    rotate: -0.6deg;
  }
  @media (min-width: 700px) {
    li {
      flex-basis: max(9.5rem, 30%);
    }
    li:nth-child(-n + 2) {
      flex-basis: 40%;
    }
  }
  @media (min-width: 700px) and (orientation: landscape) {
    li,
    li:nth-child(-n + 2) {
      flex-basis: max(8.8rem, 18%);
    }
  }
</style>
