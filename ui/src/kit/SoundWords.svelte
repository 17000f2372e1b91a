<!-- @component A layer over a board for words such as "KLIK!". Bind it and call `shout`. -->
<script lang="ts">
  import type { Point } from '~/gestures';

  type Tone = 'paper' | 'gold' | 'red' | 'teal';

  const SHOWN_MS = 750;
  let words = $state.raw<{ text: string; at: Point; tone: Tone; tilt: number }[]>([]);

  /** Shows `text` at a point in pixels from the board's corner. */
  export function shout(text: string, at: Point, tone: Tone = 'paper'): void {
    const word = { text, at, tone, tilt: Math.random() * 24 - 12 };
    words = [...words.slice(-3), word];
    setTimeout(() => (words = words.filter((other) => other !== word)), SHOWN_MS);
  }
</script>

<div aria-hidden="true">
  {#each words as word (word)}
    <span
      class="title inked {word.tone}-word"
      style:left="clamp(3.5rem, {word.at.x}px, 100% - 3.5rem)"
      style:top="max(2.5rem, {word.at.y}px)"
      style:rotate="{word.tilt}deg"
    >
      {word.text}
    </span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  span {
    position: absolute;
    color: var(--paper-light);
    font-size: clamp(1.8rem, 6vmin, 3rem);
    white-space: nowrap;
    translate: -50% -100%;
    animation: burst 220ms cubic-bezier(0.2, 1.8, 0.5, 1);
  }
  .gold-word {
    color: var(--gold);
  }
  .red-word {
    color: var(--red);
  }
  .teal-word {
    color: var(--teal-light);
  }
  @keyframes burst {
    from {
      scale: 0.3;
    }
  }
</style>
