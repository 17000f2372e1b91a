<!-- @component The coat's panel: the cutaway, the glance's warning, and a lens for when the finger covers the item. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { clamp, distance, type Point } from '~/gestures';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import SoundWords from '~/kit/SoundWords.svelte';
  import { t } from '~/messages';
  import Item from './art/Item.svelte';
  import { layOut } from './art/layout';
  import { looks } from './art/looks';
  import { UNIT, drawn } from './art/ways';
  import Cutaway, { type CutawayProps } from './Cutaway.svelte';
  import { waysOf } from './shape';

  interface Props extends Omit<CutawayProps, 'layout'> {
    /** In pixels from the corner of the positioned parent. */
    finger?: Point;
    /** What a ghost finger shows, in drawn units. */
    gesture?: Point[];
  }

  const { scene, view, pocket, things, mistake, finger, gesture }: Props = $props();

  /** In pixels. A fingertip hides what is within `covers` of its centre. */
  const LENS = { radius: 56, away: 104, covers: 44, zoom: 1.3 };
  /** A touch this many pixels from a thing takes it. */
  const REACH = 48;

  let panel = $state<HTMLElement>();
  let words = $state<SoundWords>();
  let width = $state(0);
  let height = $state(0);

  const [held, resting] = $derived(
    things.holdsDecoy ? [things.decoy, things.item] : [things.item, things.decoy],
  );
  const layout = $derived(
    layOut(waysOf(pocket), pocket.bells.map(drawn), scene.mouth / UNIT, looks[scene.mark]),
  );
  const scale = $derived(Math.min(width / scene.size[0], height / scene.size[1]));
  const size = $derived({ x: scene.size[0] * scale, y: scene.size[1] * scale });
  const left = $derived((width - size.x) / 2);
  /** Most of any spare height goes to the lapel. */
  const top = $derived((height - size.y) * 0.7);
  const toPixels = ({ x, y }: Point) => ({ x: left + x * scale, y: top + y * scale });
  const corner = $derived(panel && width && height ? { x: panel.offsetLeft, y: panel.offsetTop } : undefined);
  const gaze = $derived(view.phase === 'lifting' ? view.gaze : 'ahead');

  const lens = $derived.by(() => {
    if (!finger || !corner) return undefined;
    const { x, y } = toPixels(held);
    if (Math.hypot(finger.x - corner.x - x, finger.y - corner.y - y) > LENS.covers) return undefined;
    // Above the finger, sliding round towards the middle where the panel ends.
    const up = Math.min(LENS.away, y - LENS.radius);
    const aside = Math.sqrt(Math.max(LENS.away ** 2 - up ** 2, 0)) * (x < width / 2 ? 1 : -1);
    return { x: clamp(x + aside, LENS.radius, width - LENS.radius), y: y - up };
  });

  /** A movement on the screen, as the rules measure it. */
  export function toCoat({ x, y }: Point): Point {
    return { x: x / scale, y: y / scale };
  }

  /** Whether a touch, in pixels from the corner of the positioned parent, is meant for the thing not in hand. */
  export function isOnResting({ x, y }: Point): boolean {
    if (!corner) return false;
    const gapTo = (thing: Point) => distance(toPixels(thing), { x: x - corner.x, y: y - corner.y });
    return gapTo(resting) < Math.min(Math.max(REACH, 2 * scene.itemRadius * scale), gapTo(held));
  }

  export function announce(word: string): void {
    words?.shout(word, { x: width / 2, y: top }, 'teal');
  }

  export function scold(word: string): void {
    words?.shout(word, toPixels({ x: held.x, y: held.y - 3 * scene.itemRadius }), 'red');
  }

  export function cheer(emptied: number): void {
    const text = t.pickpocket.words.lifted({ value: scene.pockets[emptied]?.value ?? 0 });
    words?.shout(text, { x: width / 2, y: size.y / 5 }, 'gold');
  }
</script>

{#snippet cutaway()}<Cutaway {scene} {view} {pocket} {layout} {things} {mistake} />{/snippet}

<div
  class="paper board"
  role="img"
  aria-label={t.pickpocket.board({ item: pocket.item })}
  bind:this={panel}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div
    class="coat"
    style:left="{left}px"
    style:top="{top}px"
    style:width="{size.x}px"
    style:height="{size.y}px"
  >
    {@render cutaway()}
  </div>
  {#if gesture}
    {const path = $derived(gesture.map(({ x, y }) => toPixels({ x: x * UNIT, y: y * UNIT })))}
    <GhostFinger {path} seconds={view.street || view.balance ? 2 : 4} />
  {/if}
  {#if gaze !== 'ahead'}
    <div class="glance {gaze}">
      <span class="title">
        <Eye size={26} strokeWidth={2.8} aria-hidden="true" />{t.pickpocket.signs[gaze]}
      </span>
    </div>
  {/if}
  {#if lens}
    <div class="lens" style:width="{2 * LENS.radius}px" style:transform="translate({lens.x}px, {lens.y}px)">
      <div
        class="coat"
        style:width="{size.x}px"
        style:height="{size.y}px"
        style:transform="scale({LENS.zoom}) translate({-held.x * scale}px, {-held.y * scale}px)"
      >
        {@render cutaway()}
      </div>
    </div>
  {/if}
  {#key view.taken}
    {const prize = $derived(scene.pockets[view.taken - 1])}
    {#if prize}<svg class="prize" viewBox="-50 -50 100 100"><Item item={prize.item} /></svg>{/if}
  {/key}
  <SoundWords bind:this={words} />
</div>

<style>
  .board {
    position: relative;
    grid-area: board;
    overflow: hidden;
    background: var(--halftone), var(--night-light);
  }
  .coat {
    position: absolute;
    isolation: isolate;
    transform-origin: 0 0;
  }
  .glance {
    position: absolute;
    inset: 0;
    border: 9px solid;
    border-image: repeating-linear-gradient(45deg, var(--caption) 0 14px, var(--ink) 14px 28px) 9;
  }
  .looking {
    border-image: linear-gradient(var(--red), var(--red)) 9;
    background: #c8352b30;
  }
  .glance span {
    display: flex;
    align-items: center;
    gap: 8px;
    width: fit-content;
    margin: -9px auto 0;
    padding: 3px 14px;
    border: var(--outline);
    background: var(--caption);
    font-size: 1.5rem;
  }
  .looking span {
    background: var(--red-dark);
    color: var(--paper-light);
  }
  .prize {
    position: absolute;
    top: 22%;
    left: 30%;
    width: 40%;
    height: 40%;
    opacity: 0;
    animation: show-off 1s ease-out;
  }
  @keyframes show-off {
    from {
      transform: translateY(-60%) scale(0.2) rotate(-60deg);
    }
    20%,
    70% {
      opacity: 1;
      transform: none;
    }
    to {
      transform: translateY(160%) scale(0.3);
    }
  }
  .lens {
    position: absolute;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 50%;
    background: var(--night-light);
    box-shadow:
      0 0 0 4px var(--gold),
      0 0 0 7px var(--ink);
    translate: -50% -50%;
  }
  .lens .coat {
    top: 50%;
    left: 50%;
  }
</style>
