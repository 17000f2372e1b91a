<!-- @component The tools of a counted or glass level. Each colour of glass shows how much of it is left. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import CircleOff from '@lucide/svelte/icons/circle-off';
  import Hammer from '@lucide/svelte/icons/hammer';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Shield from '@lucide/svelte/icons/shield-check';
  import StarOff from '@lucide/svelte/icons/star-off';
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import Button from '~/kit/Button.svelte';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import UndoRedo from '~/kit/UndoRedo.svelte';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import type { Coach } from './coach.svelte';
  import type { Controls } from './controls.svelte';
  import Glyph from './Glyph.svelte';
  import { pane } from './glyphs';
  import { TINTS, type Tint } from './sheet.svelte';

  const HINT_ICONS = { look: Lightbulb, accept: StarOff, reason: CircleHelp, move: Wand };

  const { controls, coach }: { controls: Controls; coach: Coach } = $props();
  const text = t.clued.tools;

  const hasZeros = $derived(
    controls.sheet.lines.some(
      ({ clue, state }) => clue.is === 'count' && clue.blocks === 0 && state === 'ready',
    ),
  );

  function choose(tint: Tint) {
    cue(cues.press);
    controls.tint = tint;
  }
</script>

<div class="tools" role="group" aria-label={t.forgery.tools.label} inert={controls.isLocked}>
  {#if controls.sheet.isGlass}
    {#each TINTS as tint, index (tint)}
      {const left = $derived(controls.session.view.stock?.[index] ?? 0)}
      <button
        class={[
          'stock title',
          { isOver: left < 0, isSpent: left === 0, isHinted: coach.hint?.place.is === 'stock' },
        ]}
        aria-label={text.stock({ colour: t.clued.tints[tint.name], left })}
        aria-pressed={controls.tint === tint}
        onclick={() => choose(tint)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true"><Glyph glyph={pane(tint.bit)} /></svg>
        {left}
      </button>
    {/each}
    <Button
      label={text.pencil}
      icon={Pencil}
      stacked
      pressed={controls.isMarking}
      onclick={() => (controls.isMarking = !controls.isMarking)}
    />
  {:else}
    <Button
      label={text.chisel}
      icon={Hammer}
      stacked
      pressed={!controls.isMarking}
      onclick={() => (controls.isMarking = false)}
    />
    <Button
      label={text.mark}
      icon={Shield}
      stacked
      pressed={controls.isMarking}
      onclick={() => (controls.isMarking = true)}
    />
    <div class="zeros">
      <Button
        label={text.zeros}
        icon={CircleOff}
        stacked
        disabled={!hasZeros}
        onclick={() => controls.send({ is: 'clear-zeros' })}
      />
      {#if coach.lesson?.reason?.is === 'zero'}<div><GhostFinger path={[{ x: 30, y: 30 }]} /></div>{/if}
    </div>
  {/if}
  <UndoRedo of={controls.session} stacked />
  <Button
    label={text.hint[coach.next]}
    icon={HINT_ICONS[coach.next]}
    tone="gold"
    stacked
    aria-busy={coach.isThinking}
    onclick={() => coach.press()}
  />
</div>

<style>
  .tools {
    display: grid;
    grid-auto-columns: minmax(44px, 1fr);
    grid-auto-flow: column;
    gap: clamp(2px, 1.2vw, 10px);
    width: min(100%, 40rem);
  }
  .tools :global(button.stacked) {
    min-width: 0;
    padding-inline: 0;
    font-size: min(0.85rem, var(--touch) / 3.6);
  }
  .zeros {
    position: relative;
    display: grid;
  }
  .zeros div {
    position: absolute;
    z-index: 1;
    inset: calc(40% - 30px) auto -10px calc(50% - 30px);
    width: 84px;
    pointer-events: none;
  }
  .stock {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: var(--touch);
    padding-top: 2px;
    border: var(--outline);
    border-radius: 6px;
    background: var(--paper-light);
    box-shadow: 3px 3px 0 var(--ink);
    color: var(--ink);
    font-size: calc(var(--touch) / 2.6);
  }
  .stock svg {
    width: calc(var(--touch) / 2);
  }
  .stock[aria-pressed='true'] {
    background: var(--teal-light);
    box-shadow: none;
    translate: 2px 3px;
  }
  .isSpent svg {
    opacity: 0.4;
  }
  .stock.isOver {
    background: var(--red);
    color: white;
  }
  .isHinted {
    outline: 3px dashed var(--caption);
  }
  @media (orientation: landscape) {
    .tools {
      grid-auto-flow: row;
      grid-column: 1 / -1;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 8px;
      width: calc(116px + 14 * var(--growth));
    }
  }
</style>
