<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import Button from '~/kit/Button.svelte';

  import { t } from '~/messages';
  import GameScreen from '~/play/GameScreen.svelte';
  import Stopwatch from '~/play/Stopwatch.svelte';
  import type { PlayProps } from '~/state/rooms';
  import FileActions from './bench/FileActions.svelte';
  import CluedPuzzle from './clued/CluedPuzzle.svelte';
  import { game } from './game';
  import { designOf } from './model/design';
  import Gallery from './puzzle/Gallery.svelte';
  import Invitation from './puzzle/Invitation.svelte';
  import Puzzle from './puzzle/Puzzle.svelte';
  import Victory from './Victory.svelte';

  const { source, onwon }: PlayProps = $props();
  let puzzle = $state<Puzzle>();
  let clued = $state<CluedPuzzle>();
  const bench = $derived(puzzle?.bench ?? clued?.controls);
  let galleryOf = $state<string>();
  let isPlain = $state(false);
</script>

<GameScreen {game} {source} {onwon} varietyOf={({ scene }) => scene.sheet?.variety}>
  {#snippet readouts(session)}
    <Stopwatch {session} />
  {/snippet}
  {#snippet menu(session, { digest, title }, close)}
    {#if !onwon && !session.isReplay}<Button
        label={t.forgery.gallery.title}
        icon={Images}
        onclick={() => ([galleryOf, isPlain] = [digest, !session.scene.sheet])}
      />{/if}
    {#if bench}<FileActions {bench} {title} {close} />{/if}
  {/snippet}
  {#snippet victory(_, reaction)}
    {const design = $derived(
      puzzle ? designOf(puzzle.bench.build.grid) : clued?.controls.sheet.figure?.design,
    )}
    {#if design}<Victory {design} {reaction} />{/if}
  {/snippet}
  {#snippet afterWin(session, win)}
    {#if !onwon && !session.scene.sheet}<Invitation run={win.run} />{/if}
  {/snippet}
  {#snippet children(session, about)}
    {#if session.scene.sheet}
      <CluedPuzzle {session} {about} isInJob={!!onwon} bind:this={clued} />
    {:else}
      <Puzzle {session} {about} bind:this={puzzle} />
    {/if}
  {/snippet}
</GameScreen>

{#if galleryOf}<Gallery digest={galleryOf} {isPlain} onclose={() => (galleryOf = undefined)} />{/if}
