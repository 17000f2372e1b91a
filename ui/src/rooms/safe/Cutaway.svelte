<!-- @component The wheels behind glass, side by side under the fence. -->
<script lang="ts">
  import type { SafeScene, SafeView } from '~/bindings';
  import { t } from '~/messages';
  import Glass from './art/Glass.svelte';
  import { steel } from './art/paints';
  import { times } from './art/shapes';
  import Wheel from './art/Wheel.svelte';
  import { wheelInHand } from './coach';
  import Lamp from './Lamp.svelte';

  const { scene, view }: { scene: SafeScene; view: SafeView } = $props();
  const { set, clockwise } = $derived(view);
  const inHand = $derived(wheelInHand(view));

  const SPACING = 124;

  const span = $derived(scene.wheels * SPACING);
  const centre = (wheel: number) => (wheel + 0.5) * SPACING;
  const isReady = $derived(set === scene.wheels);
</script>

<Glass label={t.safe.cutaway({ set, wheels: scene.wheels })} viewBox="-4 -88 {span + 8} 176">
  {#if !isReady}
    <path class="beam" d="M-26-300h52l38 600H-64z" style:translate="{centre(set)}px" />
  {/if}
  <path d="M{centre(0)}-7h900v14h-900z" fill={steel.dark} />
  {#each view.wheels as wheel, index (index)}
    <g transform="translate({centre(index)})">
      <Wheel {scene} {wheel} {clockwise} isSet={index < set} isNext={index === inHand - 1 && index >= set} />
      <g transform="translate(0 68)"><Lamp wheel={index} {set} {inHand} {clockwise} /></g>
    </g>
  {/each}
  <g class={['fence', { isReady }]} fill={isReady ? 'var(--gold)' : steel.light}>
    <path d="M-900-83H{span - 24}a6 6 0 010 12H-900z" />
    {#each times(scene.wheels) as wheel (wheel)}
      <path
        class={['tooth', { isDown: wheel < set && !isReady }]}
        d="M{centre(wheel) - 6}-86h12v23l-6 6-6-6z"
        fill={wheel < set ? 'var(--gold)' : steel.light}
      />
    {/each}
  </g>
</Glass>

<style>
  .beam {
    fill: #f8dc7230;
    stroke: none;
    transition: translate 250ms;
  }
  .fence,
  .tooth {
    transition: translate 90ms ease-in;
  }
  .isDown {
    translate: 0 14px;
  }
  .isReady {
    translate: 0 18px;
  }
</style>
