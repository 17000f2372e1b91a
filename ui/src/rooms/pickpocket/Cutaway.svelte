<!-- @component The swinging coat with the hand and the item in it. Each is a layer, and only the hand's is repainted. -->
<script lang="ts" module>
  import type { PickpocketEvent, PickpocketPocket, PickpocketScene, PickpocketView } from '~/bindings';
  import type { Point } from '~/gestures';
  import type { Layout } from './art/layout';

  export interface CutawayProps {
    scene: PickpocketScene;
    view: PickpocketView;
    pocket: PickpocketPocket;
    layout: Layout;
    item: Point;
    mistake?: PickpocketEvent;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Bell from './art/Bell.svelte';
  import Coat from './art/Coat.svelte';
  import Hand from './art/Hand.svelte';
  import Item from './art/Item.svelte';
  import { looks } from './art/looks';
  import { UNIT, drawn, pathTo } from './art/ways';

  const { scene, view, pocket, layout, item, mistake }: CutawayProps = $props();

  const [width, height] = $derived(scene.size);
  const shift = (x: number, y: number) => `translate(${(100 * x) / width}%, ${(100 * y) / height}%)`;
  const swing = $derived.by(() => {
    const { top, hem, bob } = view.sway;
    return `${shift(top, bob)} skewX(${Math.atan((hem - top) / height)}rad)`;
  });
  /** Where the item is on the coat at rest. */
  const held = $derived.by(() => {
    const { top, hem, bob } = view.sway;
    const y = item.y - bob;
    return drawn([item.x - top - ((hem - top) * y) / height, y]);
  });
  const spine = $derived(pocket.spine.map(drawn));
  const suspicion = $derived(view.suspicion);
  const chafed = $derived(mistake?.is === 'brushed');
  const ringing = $derived(mistake?.is === 'rang' ? mistake.bell : undefined);
  const pose = $derived.by(() => {
    if (mistake || view.phase === 'caught') return 'flinching';
    return view.phase === 'lifting' && view.gaze !== 'ahead' ? 'frozen' : 'easy';
  });
</script>

{#snippet swinging(art: Snippet)}
  <div class="layer" style:transform={swing}>
    <svg class="art" viewBox="0 0 {width / UNIT} {height / UNIT}" aria-hidden="true">{@render art()}</svg>
  </div>
{/snippet}
{#snippet coat()}<Coat look={looks[scene.mark]} {layout} {chafed} />{/snippet}
{#snippet hand()}<Hand path={pathTo(spine, held)} mouth={layout.hole.top} {pose} />{/snippet}
{#snippet bells()}
  {#each pocket.bells as bell, index (index)}<Bell at={drawn(bell)} isRinging={ringing === index} />{/each}
{/snippet}

{@render swinging(coat)}
<div class="layer" style:transform={shift(item.x, item.y)}>
  <svg
    class="item"
    viewBox="-46 -46 92 92"
    aria-hidden="true"
    style:width="{(200 * scene.itemRadius) / width}%"
  >
    <circle
      r="45"
      fill="var(--gold)"
      fill-opacity="0.3"
      stroke="var(--ink)"
      stroke-opacity="0.4"
      stroke-width="2"
    />
    <!-- The meter again, where the player is looking. -->
    <circle
      r="53"
      pathLength="100"
      stroke-dasharray="{suspicion} 100"
      transform="rotate(-90)"
      fill="none"
      stroke="var(--red)"
      stroke-width="10"
    />
    <Item item={pocket.item} />
  </svg>
</div>
{@render swinging(hand)}
{@render swinging(bells)}

<style>
  .layer {
    position: absolute;
    inset: 0;
    transform-origin: 0 0;
    will-change: transform;
  }
  .art {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .item {
    position: absolute;
    overflow: visible;
    translate: -50% -50%;
  }
</style>
