<!-- @component The swinging coat and the item in it. Both move as whole layers, so nothing is repainted. -->
<script lang="ts" module>
  import type { PickpocketEvent, PickpocketPocket, PickpocketScene, PickpocketView } from '~/bindings';
  import type { Point } from '~/gestures';

  export interface CutawayProps {
    scene: PickpocketScene;
    view: PickpocketView;
    pocket: PickpocketPocket;
    item: Point;
    mistake?: PickpocketEvent;
  }
</script>

<script lang="ts">
  import Coat from './art/Coat.svelte';
  import Glove from './art/Glove.svelte';
  import Item from './art/Item.svelte';

  const { scene, view, pocket, item, mistake }: CutawayProps = $props();

  const [width, height] = $derived(scene.size);
  const shift = (x: number, y: number) => `translate(${(100 * x) / width}%, ${(100 * y) / height}%)`;
  const swing = $derived.by(() => {
    const { top, hem, bob } = view.sway;
    return `${shift(top, bob)} skewX(${Math.atan((hem - top) / height)}rad)`;
  });
  const opening = $derived(pocket.spine[0]?.[0] ?? 0);
  const suspicion = $derived(view.suspicion);
  const chafed = $derived(mistake?.is === 'brushed');
  const ringing = $derived(mistake?.is === 'rang' ? mistake.bell : undefined);
</script>

<div class="layer" style:transform={swing}>
  <Coat {scene} {pocket} {chafed} {ringing}>
    <g transform="translate({opening / 10} 62) scale({opening > width / 2 ? 0.75 : -0.75} 0.75)"><Glove /></g>
  </Coat>
</div>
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

<style>
  .layer {
    position: absolute;
    inset: 0;
    transform-origin: 0 0;
    will-change: transform;
  }
  .item {
    position: absolute;
    overflow: visible;
    translate: -50% -50%;
  }
</style>
