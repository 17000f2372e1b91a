<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShadowSize } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Slider from '~/kit/Slider.svelte';
  import { t } from '~/messages';
  import { messageOf } from '~/platform';
  import { same, type Vec3 } from '../model/grid';

  interface Props {
    current: Vec3;
    /** The shortest and the longest side. */
    sides: readonly [number, number];
    line: string;
    /** The dialog stays open, with the reason, if this fails. */
    onresize: (size: ShadowSize) => Promise<void>;
    onclose: () => void;
  }

  const { current, sides, line, onresize, onclose }: Props = $props();
  const text = t.forgery.workshop;

  const start = (axis: 0 | 1 | 2) => untrack(() => Math.max(current[axis], sides[0]));
  const size = $state<[number, number, number]>([start(0), start(1), start(2)]);
  let refusal = $state<string>();

  async function resize() {
    try {
      if (!same(size, current)) await onresize([...size]);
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
      min={sides[0]}
      max={sides[1]}
      shown={String(size[axis])}
      bind:value={size[axis]}
    />
  {/each}
  <p role="status" class={{ refusal }}>{refusal ?? line}</p>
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
