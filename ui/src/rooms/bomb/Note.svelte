<!-- @component The clues. A sealed note keeps its size, so that nothing moves when it opens. -->
<script lang="ts">
  import type { BombScene } from '~/bindings';
  import { t } from '~/messages';
  import Clue from './Clue.svelte';

  interface Props {
    scene: BombScene;
    spent: boolean[];
    isSealed: boolean;
    /** The clue that a lesson is about. */
    marked?: number;
  }

  const { scene, spent, isSealed, marked }: Props = $props();
</script>

<section class={['paper', { isSealed }]} aria-label={t.bomb.note}>
  <h2>{t.bomb.note}</h2>
  <ul>
    {#each scene.clues as clue, index (index)}
      <li class={{ isSpent: spent[index], isMarked: index === marked }}>
        <Clue {clue} wires={scene.namedWires[index]?.map((wire) => scene.wires[wire]) ?? []} />
      </li>
    {/each}
  </ul>
  <p class="signature">{t.bomb.signature}</p>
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
  .isMarked {
    background: var(--caption);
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
