<!-- @component A tag on each wire to pencil on, and the way to cut by keyboard or screen reader. -->
<script lang="ts">
  import type { BombDrawnWire, BombStep } from '~/bindings';
  import { isPlainKey } from '~/kit/keys';
  import { alternatives, t } from '~/messages';
  import { cue } from '~/sound';
  import { paints } from './art/looks';
  import type { Layout } from './layout';
  import type { Pencil } from './pencil.svelte';
  import { shorthand } from './reasons';
  import { sounds } from './sounds';

  interface Props {
    wires: BombDrawnWire[];
    cuts: (number | null)[];
    layout: Layout;
    pencil: Pencil;
    /** A hint's step, whose places the tags show instead of the pencil's. */
    step?: BombStep;
    /** The wires that it is about. */
    lit: number[];
    /** The wire that the keyboard holds the cutters to. */
    aimed?: number;
    oncut: (wire: number) => void;
  }

  let { wires, cuts, layout, pencil, step, lit, aimed = $bindable(), oncut }: Props = $props();

  const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  const cutButtons = $state<HTMLElement[]>([]);
  const socket = ({ points }: BombDrawnWire) => points[0]?.[0] ?? 0;
  const row = $derived([...wires.entries()].sort(([, one], [, other]) => socket(one) - socket(other)));
  const isWhole = (wire: number) => cuts[wire] === null;
  /** The first places belong to the wires that are cut. 0 rubs out. */
  const isOpen = (place: number) =>
    place === 0 || (place > cuts.filter((cut) => cut !== null).length && place <= wires.length);

  function aim(way: number) {
    const ranked = row.map(([wire]) => wire).filter((wire) => isWhole(wire) || wire === aimed);
    const from = aimed === undefined ? Math.min(-way, 0) : ranked.indexOf(aimed);
    cutButtons[ranked.at((from + way) % ranked.length) ?? 0]?.focus();
    cue(sounds.grip);
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isPlainKey(event)) return;
    const [way, place] = [STEPS[event.key], Number.parseInt(event.key)];
    // Where the note is too long for its box, the up and down arrows scroll it.
    const scrolls = event.target instanceof Element && event.target.matches('.reading');
    if (way && !(scrolls && /Up|Down/.test(event.key))) aim(way);
    else if (!step && aimed !== undefined && isWhole(aimed) && isOpen(place)) {
      pencil.write(aimed, place || undefined);
      cue(sounds.pencil);
    }
  }

  function scribble(wire: number) {
    if (step) return;
    pencil.advance(wire, wires.length);
    cue(sounds.pencil);
  }
</script>

<svelte:window {onkeydown} />

{#each row as [index, wire], rank (index)}
  {const { x, y } = $derived(layout.tag(wire.points, rank))}
  {const places = $derived(isWhole(index) ? step?.places[index] : undefined)}
  <button
    class={[
      'tag',
      { isAimed: aimed === index, isLit: lit.includes(index), isSupposed: places && step?.isSupposed },
    ]}
    aria-label={places?.length
      ? t.bomb.tagInHint({ ...wire, places: alternatives(places.map(String)) })
      : t.bomb.tag({ ...wire, place: places ? 0 : (pencil.placeOf(index) ?? 0) })}
    disabled={!isWhole(index)}
    style:--size="{layout.tagSize}px"
    style:--coat={paints[wire.colour].coat}
    style:translate="calc({x}px - 50%) calc({y}px - 50%)"
    onclick={() => scribble(index)}
  >
    <span class="card" style:rotate="{((rank * 5) % 7) - 3}deg">
      <small class="title">{t.bomb.colour(wire)}</small>
      <b class={{ isSeveral: places && places.length > 1 }}>
        {places ? shorthand(places) : pencil.placeOf(index)}
      </b>
    </span>
  </button>
  <button
    class="unseen"
    aria-disabled={!isWhole(index)}
    bind:this={cutButtons[index]}
    onclick={() => isWhole(index) && oncut(index)}
    onkeydown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    onfocus={() => (aimed = index)}
    onblur={() => (aimed = undefined)}
  >
    {t.bomb.cut(wire)}
  </button>
{/each}

<style>
  .tag {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--size);
    height: var(--size);
    font-size: var(--size);
  }
  .tag:focus-visible {
    outline-color: var(--paper-light);
  }
  .card {
    position: absolute;
    inset: 4%;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    place-items: center;
    border: 2px solid var(--ink);
    border-radius: 0.2em 0.2em 0.06em 0.06em;
    background: linear-gradient(var(--coat) 0.11em, var(--paper-light) 0);
    box-shadow: 2px 3px 0 #15131a80;
    color: var(--ink);
  }
  .isAimed .card {
    outline: 3px solid var(--paper-light);
    outline-offset: 1px;
  }
  .isLit .card {
    background: linear-gradient(var(--coat) 0.11em, var(--caption) 0);
    translate: 0 -0.08em;
  }
  .isSupposed .card {
    border-style: dashed;
  }
  .tag:active .card {
    scale: 0.92;
  }
  .tag:disabled .card {
    background: var(--teal-light);
    box-shadow: none;
  }
  small {
    padding-top: 0.56em;
    font-size: 0.27em;
    letter-spacing: 0.02em;
    white-space: nowrap;
  }
  b {
    color: var(--night-light);
    font-size: 0.52em;
    line-height: 0.8;
    rotate: -6deg;
  }
  .isSeveral {
    font-size: 0.29em;
    line-height: 0.85;
    text-align: center;
    rotate: none;
  }
</style>
