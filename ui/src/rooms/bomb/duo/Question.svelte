<!-- @component A question of the note. The reader rings the answer in pencil, which strikes out the others. -->
<script lang="ts">
  import Glyph from './Glyph.svelte';
  import Name from './Name.svelte';
  import { partsOf, type Answer, type Paragraph } from './paragraphs';

  interface Props {
    paragraph: Paragraph;
    ringed: number[];
    onring: (ringed: number[]) => void;
  }

  const { paragraph, ringed, onring }: Props = $props();
  const { question, answers, takesSeveral } = $derived(paragraph);
  const id = $props.id();

  function toggle(answer: number) {
    if (ringed.includes(answer)) onring(ringed.filter((other) => other !== answer));
    else onring(takesSeveral ? [...ringed, answer] : [answer]);
  }
</script>

{#snippet lines({ clues }: Answer)}
  <span class="clues">
    {#each clues as clue, line (line)}
      <span>
        {#each partsOf(clue) as part, place (place)}
          {#if typeof part === 'string'}{part}{:else}<Name name={part} />{/if}
        {/each}
      </span>
    {/each}
  </span>
{/snippet}

<div role="group" aria-labelledby={id}>
  <h3 {id}>{question}</h3>
  {#each answers as answer, index (index)}
    {const isRinged = $derived(ringed.includes(index))}
    {#if answer.words}
      <button
        class={['row', { isStruck: !isRinged && !takesSeveral && ringed.length > 0 }]}
        aria-pressed={isRinged}
        onclick={() => toggle(index)}
      >
        <span class="answer title">
          {#if answer.glyph}
            <svg class="glyph" viewBox="-24 -24 48 48" aria-hidden="true"><Glyph glyph={answer.glyph} /></svg>
          {/if}
          <span class={{ unseen: answer.glyph }}>{answer.words}</span>
          {#if isRinged}
            <svg class="ring" viewBox="0 0 64 48" preserveAspectRatio="none" aria-hidden="true">
              <path d="M44 6C20-2 2 10 3 26s24 22 42 17S66 14 48 6C38 2 26 4 18 8" pathLength="1" />
            </svg>
          {/if}
        </span>
        {@render lines(answer)}
      </button>
    {:else}
      <p class="row">{@render lines(answer)}</p>
    {/if}
  {/each}
</div>

<style>
  div {
    break-inside: avoid;
    padding-top: 0.8em;
  }
  h3 {
    color: var(--red-dark);
    font-size: 1.25em;
    rotate: -0.6deg;
  }
  .row {
    flex-wrap: nowrap;
    justify-content: start;
    width: 100%;
    min-height: var(--touch);
    padding: 0.2em 0.2em 0.2em 0;
    border-bottom: 1.5px solid #34446b40;
    text-align: start;
  }
  .answer {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2.7em;
    height: 1.9em;
    font-size: 1.25em;
  }
  .glyph {
    height: 1.75em;
  }
  .ring {
    position: absolute;
    inset: -8% 0;
    width: 100%;
    height: 116%;
    overflow: visible;
    fill: none;
    stroke: var(--night-light);
    stroke-dasharray: 1;
    stroke-linecap: round;
    stroke-width: 2.5;
    animation: ring 260ms ease-out;
  }
  .clues {
    display: grid;
    gap: 0.25em;
    min-width: 0;
  }
  .clues > span + span {
    padding-top: 0.25em;
    border-top: 1.5px dotted #34446b80;
  }
  [aria-pressed='true'] {
    background: linear-gradient(92deg, transparent 3.4em, #f8dc72b0 3.8em 96%, transparent);
  }
  .isStruck {
    color: var(--faded-ink);
  }
  .isStruck .clues {
    text-decoration: line-through 2px;
  }
  .isStruck :global(:is(svg, i)) {
    opacity: 0.45;
  }
  @keyframes ring {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
