<!-- @component The swinging coat with the hand and the item in it. Each is a layer, and only the hand's is repainted. -->
<script lang="ts" module>
  import type { PickpocketEvent, PickpocketPocket, PickpocketScene, PickpocketView } from '~/bindings';
  import type { Layout } from './art/layout';
  import type { Things } from './input.svelte';

  export interface CutawayProps {
    scene: PickpocketScene;
    view: PickpocketView;
    pocket: PickpocketPocket;
    layout: Layout;
    things: Things;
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
  import { UNIT, drawn } from './art/ways';
  import Folds from './forks/Folds.svelte';
  import { armFor } from './shape';
  import Bays from './swap/Bays.svelte';
  import Chalk from './swap/Chalk.svelte';
  import Decoy from './swap/Decoy.svelte';

  const { scene, view, pocket, layout, things, mistake }: CutawayProps = $props();

  const [width, height] = $derived(scene.size);
  const shift = (x: number, y: number) => `translate(${(100 * x) / width}%, ${(100 * y) / height}%)`;
  const swing = $derived.by(() => {
    const { top, hem, bob } = view.sway;
    return `${shift(top, bob)} skewX(${Math.atan((hem - top) / height)}rad)`;
  });
  /** Where the thing in hand is on the coat at rest. */
  const held = $derived.by(() => {
    const { top, hem, bob } = view.sway;
    const thing = things.holdsDecoy ? things.decoy : things.item;
    const y = thing.y - bob;
    return drawn([thing.x - top - ((hem - top) * y) / height, y]);
  });
  const armTo = $derived(armFor(pocket));
  const decoy = $derived(view.balance && pocket.swap?.decoys[view.balance.chosen]);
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
{#snippet hand()}<Hand path={armTo(held)} mouth={layout.hole.top} {pose} />{/snippet}
{#snippet bells()}
  {#each pocket.bells as bell, index (index)}<Bell at={drawn(bell)} isRinging={ringing === index} />{/each}
{/snippet}

{#snippet bays()}{#if pocket.swap}<Bays swap={pocket.swap} parkedIn={view.balance?.parkedIn} />{/if}{/snippet}
{#snippet folds()}{#if pocket.forks}<Folds forks={pocket.forks} street={view.street} />{/if}{/snippet}

{@render swinging(coat)}
{#if view.balance && decoy}
  {@render swinging(bays)}
  <div class="layer" style:transform={shift(0, view.sway.bob)}>
    <Chalk {scene} balance={view.balance} {decoy} isAbove={things.decoy.y < things.item.y} />
  </div>
  <!-- At rest it lies over the sleeve, which would hide it. -->
  <div
    class="layer"
    style:transform={shift(things.decoy.x, things.decoy.y)}
    style:z-index={things.holdsDecoy ? undefined : 1}
  >
    <svg
      class="decoy"
      viewBox="-46 -46 92 92"
      aria-hidden="true"
      style:width="{(200 * scene.itemRadius) / width}%"
    >
      <circle r="45" fill="var(--night-light)" stroke="var(--ink)" stroke-width="4" />
      <Decoy kind={decoy.kind} />
    </svg>
  </div>
{/if}
<div class="layer" style:transform={shift(things.item.x, things.item.y)}>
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
{#if pocket.forks}{@render swinging(folds)}{/if}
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
  .item,
  .decoy {
    position: absolute;
    overflow: visible;
    translate: -50% -50%;
  }
</style>
