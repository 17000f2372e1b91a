<!-- @component The wires between their tags and terminals, and the finger that traces or cuts them. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { BombInput, BombScene, BombStep } from '~/bindings';
  import { gestures, type Point } from '~/gestures';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import SoundWords from '~/kit/SoundWords.svelte';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import Circuit from './art/Circuit.svelte';
  import Cutters from './art/Cutters.svelte';
  import { BEADS_A_THICKNESS } from './art/looks';
  import Terminal from './art/Terminal.svelte';
  import Wire from './art/Wire.svelte';
  import { Layout } from './layout';
  import { nearest, pathThrough, thread } from './curve';
  import { ghostPath } from './lesson';
  import type { Pencil } from './pencil.svelte';
  import { sounds } from './sounds';
  import { isStraight } from './stroke';
  import Tags from './Tags.svelte';

  interface Props {
    scene: BombScene;
    cuts: (number | null)[];
    width: number;
    height: number;
    pencil: Pencil;
    /** Whether the player may act. */
    isLive: boolean;
    /** The clue that the ghost finger acts out. */
    lesson?: number;
    /** A hint's step, and the wires that it is about. The others fade. */
    step?: BombStep;
    lit: number[];
    oninput: (input: BombInput) => void;
    ontap: () => void;
  }

  const { scene, cuts, width, height, pencil, isLive, lesson, step, lit, oninput, ontap }: Props = $props();

  /** The point of a wire at which the keyboard's cutters wait. */
  const AIMED_POINT = 2;
  /** How far a swipe may bend, in thicknesses. A finger that bends further is tracing. */
  const SWIPE_SLACK = 1.3;

  let words = $state<SoundWords>();
  let aimed = $state<number>();
  let trail = $state.raw<Point[]>([]);
  /** The trail as a path, which grows by a piece with each move. */
  let traced = $state('');
  let isTracing = $state(false);
  let liftedAt: Point = { x: 0, y: 0 };

  // A hint takes room from the wires, which must not turn while the player follows it.
  const isPortrait = new MediaQuery('(orientation: portrait)');
  const mayTurn = $derived(!step || !isPortrait.current);
  const layout = $derived(new Layout(width, height, scene, mayTurn));
  const { thickness } = $derived(layout);
  const curves = $derived(
    scene.wires.map(({ points }) => thread(layout.course(points), thickness / BEADS_A_THICKNESS)),
  );
  const cutters = $derived.by(() => {
    if (trail.length > 0) return isTracing ? undefined : trail.at(-1);
    return aimed === undefined ? undefined : placeOf(aimed, AIMED_POINT);
  });

  function placeOf(wire: number, point: number | null | undefined): Point | undefined {
    const place = scene.wires[wire]?.points[point ?? -1];
    return place && layout.toScreen(place);
  }

  function beadAt(wire: number, point: number | null | undefined): number | undefined {
    const place = placeOf(wire, point);
    return place && nearest(curves[wire] ?? [], place);
  }

  /** Shouts at a place on the rules' board, or where the last swipe ended. */
  export function shout(word: string, tone: 'paper' | 'red', at?: [number, number]): void {
    const { x, y } = at ? layout.toScreen(at) : liftedAt;
    words?.shout(word, { x, y: y - 2 * thickness }, tone);
  }

  const drop = () => (trail = []);
  const strokes = gestures(
    {
      press(at) {
        trail = [at];
        traced = pathThrough(trail);
        isTracing = layout.isOnTerminals(at);
        cue(sounds.grip);
      },
      drag(at) {
        trail = [...trail, at];
        traced += `L${Math.round(at.x)} ${Math.round(at.y)}`;
        isTracing ||= !isStraight(trail, SWIPE_SLACK * thickness);
      },
      dragEnd(at) {
        liftedAt = at;
        if (trail[0] && !isTracing) oninput({ swipe: [layout.toBoard(trail[0]), layout.toBoard(at)] });
      },
      tap: () => ontap(),
      release: drop,
      cancel: drop,
    },
    { ignores: () => !isLive },
  );
</script>

<svg class="wires" role="img" aria-label={t.bomb.board} {@attach strokes}>
  <Circuit scale={thickness / 13} />
  {#each scene.wires as wire, index (index)}
    <Wire
      {wire}
      isFaded={lit.length > 0 && !lit.includes(index)}
      {thickness}
      beads={curves[index] ?? []}
      sleeve={beadAt(index, scene.sleeve)}
      cut={beadAt(index, cuts[index])}
    />
  {/each}
  {#each scene.wires as { points, terminal }, index (index)}
    {const { x, y } = $derived(layout.terminal(points))}
    <g transform="translate({x} {y}) scale({layout.terminalSize / 40})">
      <Terminal number={terminal} isDead={cuts[index] !== null} />
    </g>
  {/each}
</svg>
<div inert={!isLive && !step}>
  <Tags
    wires={scene.wires}
    {cuts}
    {layout}
    {pencil}
    {step}
    {lit}
    bind:aimed
    oncut={(cut) => isLive && oninput({ cut })}
  />
</div>
<!-- A layer of its own, so that a moving finger does not repaint the wires. -->
<svg class="hand" aria-hidden="true">
  {#if trail.length > 1}
    {#if isTracing}
      <path class="trace" d={traced} stroke-width={thickness * 2} />
    {:else}
      {const path = $derived(pathThrough([...trail.slice(0, 1), ...trail.slice(-1)]))}
      <path d={path} stroke="var(--ink)" stroke-width="9" />
      <path d={path} stroke="var(--paper-light)" stroke-width="4" />
    {/if}
  {/if}
  {#if cutters && isLive}<Cutters
      at={cutters}
      size={thickness / 15}
      isFlipped={cutters.x > width * 0.7}
    />{/if}
</svg>
{#if lesson !== undefined && isLive && trail.length === 0}
  {const path = $derived(ghostPath(scene, lesson, curves, 2.4 * thickness))}
  <GhostFinger {path} seconds={path.length > 2 ? 3 : 1.2} />
{/if}
<SoundWords bind:this={words} />

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .wires {
    cursor: crosshair;
  }
  .hand {
    pointer-events: none;
    will-change: transform;
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .trace {
    opacity: 0.4;
    stroke: var(--caption);
  }
</style>
