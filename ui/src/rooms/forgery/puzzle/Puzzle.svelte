<!-- @component A level on the bench, with its narrator, its hints and its win. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Palette from '@lucide/svelte/icons/palette';
  import Star from '@lucide/svelte/icons/star';
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import { untrack } from 'svelte';
  import type { LevelInfo, PendingDocument } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { formatMessage, t } from '~/messages';
  import { call } from '~/platform';
  import type { Session } from '~/play/session.svelte';
  import { settings } from '~/state/settings.svelte';
  import { Bench } from '../bench/bench.svelte';
  import Board from '../bench/Board.svelte';
  import Materials from '../bench/Palette.svelte';
  import Tools from '../bench/Tools.svelte';
  import { Guide } from './guide.svelte';
  import Reveal from './Reveal.svelte';
  import Tally from './Tally.svelte';

  const props: { session: Session<'shadow'>; about: LevelInfo } = $props();
  const { session, about } = untrack(() => props);
  const text = t.forgery.tools;

  export const bench = new Bench(session);
  const guide = new Guide(bench, session, about);
  let showsPalette = $state(false);

  function setTouring(isTouring: boolean) {
    bench.isTouring = isTouring;
    if (!isTouring) bench.camera.goHome();
  }

  $effect(() => {
    if (session.win) untrack(() => bench.hasStage && !settings.isCalm && setTouring(true));
  });

  // The clock stops for the tour, which is no part of the player's time.
  $effect(() => (bench.isTouring ? untrack(() => session.hold()) : undefined));

  async function loadDesign({ kind, ticket, titleText }: PendingDocument) {
    if (kind !== 'shadow-design' || session.isReplay) return false;
    await bench.insist({ is: 'load', design: await call('forgery.heldDesign', ticket) });
    notices.show({ text: t.files.opened({ title: formatMessage(titleText) }) });
    return true;
  }

  $effect(() => exchange.claim(loadDesign));
</script>

{#snippet controls()}
  <div class="controls">
    <Tools {bench}>
      <Button label={text.material} icon={Palette} stacked onclick={() => (showsPalette = true)} />
      {#snippet last()}
        <Button label={text.aims[guide.aim]} icon={Star} stacked onclick={() => guide.nextAim()} />
        <Button
          label={bench.editor.hint ? text.takeHint : text.hint}
          icon={bench.editor.hint ? Wand : Lightbulb}
          tone="gold"
          stacked
          aria-busy={guide.isThinking}
          onclick={() => guide.hint()}
        />
      {/snippet}
    </Tools>
  </div>
{/snippet}

<BoardLayout
  caption={session.isReplay ? null : guide.caption}
  controls={session.isReplay ? undefined : controls}
>
  <Board {bench} coaches={guide.isTeaching} keys={{ h: () => guide.hint(), g: () => guide.nextAim() }}>
    {#if bench.isTouring}
      <Reveal {bench} onend={() => setTouring(false)} />
    {:else}
      <Tally view={session.view} goals={bench.build.goals} stars={guide.stars} />
    {/if}
  </Board>
</BoardLayout>

{#if showsPalette}
  <Dialog title={text.material} onclose={() => (showsPalette = false)}>
    <Materials
      editor={bench.editor}
      named
      onchosen={() => (showsPalette = false)}
      --swatch="min(22vw, 18vh, 110px)"
    />
  </Dialog>
{/if}

<style>
  .controls {
    --columns: 5;
    width: min(100%, 46rem);
  }
  @media (min-width: 700px) {
    .controls {
      --columns: 10;
    }
  }
  @media (orientation: landscape) {
    .controls {
      --columns: 2;
      grid-column: 1 / -1;
      width: calc(124px + 18 * var(--growth));
    }
  }
</style>
