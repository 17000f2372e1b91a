<!-- @component One pocket in its coat, with a handle on each part that is being worked on. -->
<script lang="ts">
  import MoveHorizontal from '@lucide/svelte/icons/move-horizontal';
  import type {
    Gauge,
    PickpocketPocket,
    PickpocketScene,
    PocketChange,
    PocketGrip,
    PocketHandle,
  } from '~/bindings';
  import { clamp, type Point } from '~/gestures';
  import { t } from '~/messages';
  import Handle from '~/play/editor/Handle.svelte';
  import Bell from '../art/Bell.svelte';
  import Coat from '../art/Coat.svelte';
  import Item from '../art/Item.svelte';
  import { layOut } from '../art/layout';
  import { looks } from '../art/looks';
  import { UNIT, drawn, pathOf } from '../art/ways';
  import Folds from '../forks/Folds.svelte';
  import { waysOf } from '../shape';
  import Bays from '../swap/Bays.svelte';
  import { isSame, keyOf, nameOf } from './handles';

  interface Props {
    scene: PickpocketScene;
    pocket: PickpocketPocket;
    grips: PocketGrip[];
    /** Adds a handle for the width. */
    width?: Gauge;
    chosen?: PocketHandle;
    change: (change: PocketChange) => Promise<void>;
    ongoods: () => void;
  }

  let { scene, pocket, grips, width, chosen = $bindable(), change, ongoods }: Props = $props();

  /** In drawn units: how far a key moves a pin, and a bell or a fold, which go by whole percent. */
  const KEY_STEP = { pin: 20, sliding: 50 };
  /** In pixels: room above the coat for the handle at the mouth. */
  const HEADROOM = 14;

  let box = $state({ width: 0, height: 0 });
  let dragged = $state.raw<{ handle: PocketHandle; to: Point }>();
  let stretched = $state<number>();

  const size = $derived(drawn(scene.size));
  const scale = $derived(Math.min(box.width / size.x, (box.height - HEADROOM) / size.y));
  const corner = $derived({
    x: (box.width - size.x * scale) / 2,
    y: HEADROOM + (box.height - HEADROOM - size.y * scale) / 2,
  });
  const toPixels = ({ x, y }: Point) => ({ x: corner.x + x * scale, y: corner.y + y * scale });
  const toCoat = ({ x, y }: Point) => ({
    x: Math.round((x - corner.x) / scale),
    y: Math.round((y - corner.y) / scale),
  });
  const placing = $derived(`translate(${corner.x} ${corner.y}) scale(${scale})`);

  const look = $derived(looks[scene.mark]);
  const layout = $derived(layOut(waysOf(pocket), pocket.bells.map(drawn), scene.mouth / UNIT, look));
  const spine = $derived(pocket.spine.map(drawn));
  const placeOf = ({ at: [x, y] }: PocketGrip) => ({ x, y });
  /** The pins that a thread joins: those of the path, or of each short cut. */
  const threads = $derived.by(() => {
    const lines: Point[][] = [];
    for (const grip of grips) {
      const { handle } = grip;
      if (handle.is !== 'corner' && handle.is !== 'way') continue;
      if (handle.index === 0) lines.push([]);
      lines.at(-1)?.push(dragged && isSame(handle, dragged.handle) ? dragged.to : placeOf(grip));
    }
    return lines;
  });
  const mouth = $derived({ x: spine[0]?.x ?? 0, y: scene.mouth / UNIT });
  /** The tape measure hangs on the side that has more room. */
  const side = $derived(mouth.x < size.x / 2 ? 1 : -1);
  /** It stands clear of the pocket, so that it hides neither the cloth nor the pin at the mouth. */
  const tapeGap = $derived(36 / scale);

  function widthAt(to: Point, { least, most }: Gauge): number {
    return clamp(Math.round(2 * (side * (toCoat(to).x - mouth.x) - tapeGap)), least, most);
  }

  function move(handle: PocketHandle, pixels: Point) {
    const { x, y } = toCoat(pixels);
    return change({ move: { handle, to: [x, y] } });
  }

  function tap(handle: PocketHandle) {
    if (handle.is === 'fold') void change({ flip: { way: handle.way, fold: handle.index } });
    else if (handle.is === 'corner' && handle.index === grips.length - 1) ongoods();
  }
</script>

<div bind:clientWidth={box.width} bind:clientHeight={box.height}>
  {#if scale > 0}
    {const bottom = $derived(spine.at(-1) ?? mouth)}
    <svg role="img" aria-label={t.pickpocket.board({ item: pocket.item })}>
      <g transform={placing}>
        <Coat {look} {layout} />
        {#if pocket.swap}<Bays swap={pocket.swap} />{/if}
        {#if pocket.forks}<Folds forks={pocket.forks} />{/if}
        {#each pocket.bells as bell, index (index)}<Bell at={drawn(bell)} isRinging={false} />{/each}
        <g transform="translate({bottom.x} {bottom.y}) scale(1.25)"><Item item={pocket.item} /></g>
      </g>
    </svg>
    <!-- A layer of its own, so that a moving finger does not repaint the coat. -->
    <svg class="chalk" aria-hidden="true">
      <g transform={placing} fill="none" stroke-linejoin="round" stroke-linecap="round">
        {#each threads.map(pathOf) as d, index (index)}
          {#if stretched || dragged?.handle.is === 'corner'}
            <path
              {d}
              stroke="var(--paper-light)"
              stroke-width={stretched ?? pocket.width / UNIT}
              opacity="0.55"
            />
          {/if}
          <path {d} stroke="var(--teal-dark)" stroke-width="8" stroke-dasharray="18 18" />
        {/each}
        {#if width}
          {const half = $derived((stretched ?? width.value) / 2)}
          {const d = $derived(`M${mouth.x - side * half} ${mouth.y + 30}h${side * (2 * half + tapeGap)}`)}
          <path {d} stroke="var(--ink)" stroke-width="38" stroke-linecap="butt" />
          <path {d} stroke="var(--caption)" stroke-width="28" stroke-linecap="butt" />
          <path {d} stroke="var(--ink)" stroke-width="16" stroke-linecap="butt" stroke-dasharray="4 16" />
        {/if}
      </g>
    </svg>
    {#each grips as grip (keyOf(grip.handle))}
      {const { handle } = $derived(grip)}
      {const isPin = $derived(handle.is === 'way' || (handle.is === 'corner' && grip !== grips.at(-1)))}
      {#snippet ring()}<span class={['ring', { isSmall: handle.is === 'fold' }]}></span>{/snippet}
      <Handle
        label={nameOf(handle)}
        at={toPixels(placeOf(grip))}
        step={(isPin ? KEY_STEP.pin : KEY_STEP.sliding) * scale}
        isChosen={isSame(handle, chosen)}
        children={isPin ? undefined : ring}
        onchoose={() => (chosen = handle)}
        ontap={() => tap(handle)}
        ondrag={(to) => (dragged = to && { handle, to: toCoat(to) })}
        ondrop={(to) => move(handle, to)}
      />
    {/each}
    {#if width}
      <Handle
        label={t.pickpocketEditor.width}
        at={toPixels({ x: mouth.x + side * (width.value / 2 + tapeGap), y: mouth.y + 30 })}
        step={5 * scale}
        ondrag={(to) => (stretched = to && widthAt(to, width))}
        ondrop={(to) => change({ width: widthAt(to, width) })}
      >
        <span class="tape"><MoveHorizontal size="80%" strokeWidth={3} aria-hidden="true" /></span>
      </Handle>
    {/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
  }
  div > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .chalk {
    will-change: transform;
  }
  .ring {
    width: 86%;
    height: 86%;
    border: 3px solid var(--teal-light);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--ink);
  }
  .isSmall {
    width: 52%;
    height: 52%;
    border-color: var(--caption);
  }
  .tape {
    display: grid;
    place-items: center;
    width: 66%;
    height: 66%;
    border: var(--outline);
    border-radius: 30%;
    background: var(--caption);
    box-shadow: 2px 3px 0 var(--ink);
    color: var(--ink);
  }
</style>
