<script lang="ts">
  import { untrack } from 'svelte';
  import { FORGERY_SIDES } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Slider from '~/kit/Slider.svelte';
  import { t } from '~/messages';
  import { messageOf } from '~/platform';
  import type { Bench } from '../bench/bench.svelte';
  import { same } from '../model/grid';

  const { bench, onclose }: { bench: Bench; onclose: () => void } = $props();
  const text = t.forgery.workshop;
  const [SHORTEST, LONGEST] = FORGERY_SIDES;

  const start = (axis: 0 | 1 | 2) =>
    Math.max(
      untrack(() => bench.build.size[axis]),
      SHORTEST,
    );
  const size = $state<[number, number, number]>([start(0), start(1), start(2)]);
  let refusal = $state<string>();

  async function resize() {
    try {
      if (!same(size, bench.build.size)) await bench.insist({ is: 'resize', size: [...size] });
      bench.camera.goHome();
      onclose();
    } catch (error) {
      refusal = messageOf(error);
    }
  }
</script>

<Dialog title={text.resize} {onclose}>
  {#each [0, 2, 1] as const as axis (axis)}
    <Slider
      label={text.sides[axis]}
      min={SHORTEST}
      max={LONGEST}
      shown={String(size[axis])}
      bind:value={size[axis]}
    />
  {/each}
  <p role="status" class={{ refusal }}>{refusal ?? text.resizeLine}</p>
  {#snippet actions()}<Button
      label={text.resizeTo({ size: size.join(' × ') })}
      tone="gold"
      onclick={resize}
    />{/snippet}
</Dialog>

<style>
  .refusal {
    color: var(--red-dark);
    font-weight: 700;
  }
</style>
