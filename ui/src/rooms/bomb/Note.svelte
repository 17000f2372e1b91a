<!-- @component The clues. A sealed note keeps its size, so that nothing moves when it opens. -->
<script lang="ts">
  import type { BombScene, BombView } from '~/bindings';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import Clue from './Clue.svelte';
  import type { Pencil } from './pencil.svelte';
  import { letter } from './reasons';
  import { sounds } from './sounds';
  import Testimony from './Testimony.svelte';

  interface Props {
    scene: BombScene;
    view: BombView;
    pencil: Pencil;
    isSealed: boolean;
    /** Whether the player may pencil the lines. */
    isLive: boolean;
    /** The lines that a lesson or a hint is about. */
    marked: number[];
    /** Whether a hint or a loss speaks of the lines, by letter, and of their wires, by colour. */
    isExplained: boolean;
    /** The line that the ghost finger taps. */
    pointedAt?: number;
  }

  const { scene, view, pencil, isSealed, isLive, marked, isExplained, pointedAt }: Props = $props();

  const hasLie = $derived(scene.variety === 'liar');

  function judge(line: number) {
    pencil.judge(line);
    cue(sounds.pencil);
  }

  const bringIntoView = (line: HTMLElement) => line.scrollIntoView({ block: 'nearest' });
</script>

<section class={['paper', { isSealed, hasLie }]} aria-label={t.bomb.note}>
  <h2>{t.bomb.note}</h2>
  <ul>
    {#each scene.clues as clue, line (line)}
      {const isMarked = $derived(marked.includes(line))}
      {const isLit = $derived(isMarked && isExplained)}
      {#snippet words()}
        <span class={{ isSpent: view.spent[line] && !isMarked && view.lie !== line }}>
          <Clue
            {clue}
            wires={scene.namedWires[line]?.map((wire) => scene.wires[wire]) ?? []}
            isTraced={isLit}
          />
        </span>
      {/snippet}
      <li
        class={{ isMarked, isPointedAt: pointedAt === line }}
        {@attach isLit || view.lie === line ? bringIntoView : undefined}
      >
        {#if hasLie}
          <Testimony
            {line}
            verdict={pencil.verdictOn(line)}
            isExposed={view.lie === line}
            isPointedAt={pointedAt === line}
            onpencil={isLive ? () => judge(line) : undefined}
            children={words}
          />
        {:else}
          {#if isExplained}<span class="title letter">{letter(line)}</span>{/if}
          {@render words()}
        {/if}
      </li>
    {/each}
  </ul>
  <p class="signature">{hasLie ? t.bomb.liarSignature : t.bomb.signature}</p>
  {#if isSealed}
    <div class="envelope">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0l50 52 50-52" />
      </svg>
      <span class="seal"></span>
      <p class="title">{t.bomb.sealed}</p>
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    width: 100%;
    padding: 0.3em 0.55em;
    background: var(--paper-light);
  }
  .isSealed > :not(.envelope) {
    visibility: hidden;
  }
  h2,
  .signature {
    display: var(--flourishes, none);
    padding: 0.3em 0.2em;
  }
  h2 {
    font-size: 1.4em;
  }
  .signature {
    color: var(--faded-ink);
    font-size: 0.8em;
    text-align: end;
  }
  li {
    padding: var(--clue-padding, 0.16em) 0.2em;
  }
  li + li {
    border-top: 1.5px solid #34446b40;
  }
  .letter {
    margin-right: 0.3em;
    color: var(--red-dark);
    line-height: 1;
  }
  /* Scraps in two columns, so that each is high enough for a finger and all still fit on a phone. */
  .hasLie:not(.isSealed) {
    border-color: transparent;
    background: none;
    box-shadow: none;
  }
  .hasLie {
    --sample: 1.5em;
    padding: 0;
    border-width: 0;
  }
  .hasLie ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(10.5em, 40%), 1fr));
    gap: var(--scrap-gap, 3px);
    font-size: 0.93em;
  }
  .hasLie li {
    position: relative;
    padding: 0;
    border: 2px solid var(--ink);
    background: var(--paper-light);
    box-shadow: 2px 2px 0 var(--ink);
    rotate: -0.6deg;
  }
  .hasLie li:nth-child(3n + 2) {
    background: var(--paper);
    rotate: 0.7deg;
  }
  .hasLie:not(.isSealed) :is(h2, .signature) {
    color: var(--paper-light);
  }
  .isMarked,
  .hasLie li.isMarked {
    background: var(--caption);
  }
  .isPointedAt {
    z-index: 1;
  }
  .isSpent {
    color: var(--faded-ink);
    text-decoration: line-through 2px;
  }
  .isSpent :global(svg) {
    opacity: 0.5;
  }
  .envelope,
  .envelope svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .isSealed {
    background: var(--paper-dark);
  }
  /* At large text sizes the note is far longer than its box. */
  .envelope {
    max-height: 38vh;
  }
  path {
    fill: var(--paper);
    stroke: var(--ink);
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
  .seal,
  .envelope p {
    position: absolute;
    left: 50%;
    translate: -50% -50%;
  }
  .seal {
    top: min(48%, 83% - 1.6em);
    width: 2em;
    height: 2em;
    border: var(--outline);
    border-radius: 48% 52% 45% 55%;
    background: radial-gradient(circle, var(--red) 38%, var(--red-dark) 40% 50%, var(--red) 52%);
  }
  .envelope p {
    top: 83%;
    font-size: min(1.1em, 7vw);
    white-space: nowrap;
  }
</style>
