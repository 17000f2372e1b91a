<!-- @component The reader's screen: the maker's note, and a pencil. No rules run here, and no run is stored. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import type { BombName, BombNote } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import { bookmark } from '~/state/bookmark';
  import { navigation } from '~/state/navigation.svelte';
  import { sounds } from '../sounds';
  import CodeDialog from './CodeDialog.svelte';
  import { help } from './help';
  import Order from './Order.svelte';
  import { paragraphsOf } from './paragraphs';
  import { savePage } from './print';
  import Question from './Question.svelte';
  import Seal from './Seal.svelte';

  interface Marks {
    /** For each paragraph, its answers that are ringed. */
    ringed: number[][];
    order: (BombName | null)[];
  }

  const props: { note: BombNote } = $props();
  const note = untrack(() => props.note);
  const text = t.duo.note;
  const route = { room: 'bomb', id: note.code } as const;
  const paragraphs = paragraphsOf(note.lines);
  const blank: Marks = { ringed: paragraphs.map(() => []), order: Array<null>(note.wires).fill(null) };

  let marks = $state.raw(bookmark.workAt<Marks>(route) ?? blank);
  let asksCode = $state(false);
  let rubbedOut = $state.raw<Marks>();
  const hasRing = $derived(marks.ringed.flat().length > 0);

  $effect(() => bookmark.hold(route, marks));
  $effect(() => {
    const earlier = rubbedOut;
    return earlier && notices.undoable(text.rubbedOut, () => write(earlier));
  });

  function write(change: Partial<Marks>) {
    cue(sounds.pencil);
    marks = { ...marks, ...change };
    rubbedOut = undefined;
  }

  function rubOut() {
    const earlier = marks;
    write(blank);
    rubbedOut = earlier;
  }

  const replaced = <Item,>(items: Item[], at: number, item: Item) =>
    items.map((old, index) => (index === at ? item : old));
</script>

<Screen title={t.bomb.note} {help}>
  {#snippet tools()}
    <Button label={text.another} icon={Keyboard} compact onclick={() => (asksCode = true)} />
  {/snippet}
  <div class="desk">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="scroller" tabindex="0">
      <Caption live>{hasRing ? text.carryOn : text.begin}</Caption>
      <article class="paper">
        <header>
          <h2>{text.wires(note)}</h2>
          <Seal seal={note.seal} />
        </header>
        <div class="questions">
          {#each paragraphs as paragraph, index (index)}
            <Question
              {paragraph}
              ringed={marks.ringed[index] ?? []}
              onring={(answers) => write({ ringed: replaced(marks.ringed, index, answers) })}
            />
          {/each}
        </div>
        <p class="signature">{t.bomb.signature}</p>
      </article>
      <div class="row">
        <Button label={text.rubOut} icon={Eraser} onclick={rubOut} />
        <Button label={t.duo.envelope.print} icon={Printer} onclick={() => savePage(note)} />
      </div>
    </div>
    <Order order={marks.order} onwrite={(at, name) => write({ order: replaced(marks.order, at, name) })} />
  </div>
</Screen>

{#if asksCode}<CodeDialog onfound={() => navigation.leave()} onclose={() => (asksCode = false)} />{/if}

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    max-width: 66rem;
    height: 100%;
    margin: 0 auto;
  }
  .scroller {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
    margin-right: -6px;
    padding: 2px 6px 8px 0;
    overflow: hidden auto;
  }
  /* A sheet that was folded in three, with the ring of a cup on it. */
  article {
    position: relative;
    padding: 0.9em 0.7em 0.6em;
    background:
      radial-gradient(circle at 88% 94%, transparent 2.6em, #a5713326 2.65em 2.95em, transparent 3.05em),
      linear-gradient(
        transparent 33%,
        #15131a12 33.3%,
        transparent 35% 66%,
        #15131a12 66.6%,
        transparent 68%
      ),
      var(--paper-light);
  }
  /* The tape that held it to the bomb. */
  article::before {
    position: absolute;
    top: -0.75em;
    left: 34%;
    width: 6em;
    height: 1.3em;
    background: #6cc9bcd0;
    clip-path: polygon(0 0, 100% 0, 96% 25%, 100% 50%, 96% 75%, 100% 100%, 0 100%, 4% 70%, 0 45%, 4% 20%);
    content: '';
    rotate: -3deg;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  h2 {
    min-width: 0;
    font: italic 700 1em / 1.3 var(--text-font);
    letter-spacing: 0;
  }
  .questions {
    columns: 16em 2;
    column-gap: 1.6em;
  }
  .signature {
    padding-top: 0.8em;
    font-style: italic;
    text-align: end;
    rotate: -2deg;
  }
  @media (orientation: landscape) {
    .desk {
      --order-columns: 2;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(13rem, 30%);
      align-items: center;
      gap: 14px;
    }
    .scroller {
      max-height: 100%;
    }
  }
</style>
