<!-- @component A wheel's numbered lamp, 44 across: dark at rest, with arrows while it turns and a tick once set. -->
<script lang="ts">
  import { arc } from './art/shapes';

  interface Props {
    wheel: number;
    /** How many wheels are set, and the first that turns. */
    set: number;
    inHand: number;
    clockwise: boolean;
  }

  const { wheel, set, inHand, clockwise }: Props = $props();

  const isSet = $derived(wheel < set);
  const isTurning = $derived(wheel >= inHand);
</script>

<g stroke="var(--ink)" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
  <circle r="14" fill={isSet ? 'var(--gold)' : isTurning ? 'var(--teal-light)' : 'var(--night-light)'} />
  <text class="title" y="7" fill={isSet || isTurning ? 'var(--ink)' : 'var(--paper)'}>{wheel + 1}</text>
  {#if isSet}
    <path d="M9 5l6 7L26-4" fill="none" stroke-width="9" />
    <path d="M9 5l6 7L26-4" fill="none" stroke="var(--paper-light)" stroke-width="4" />
  {:else if isTurning}
    {#each [0, 180] as side (side)}
      <path
        d="{arc(19.5, 35, 115)}m-2-6l2 6 6-3"
        transform="scale({clockwise ? 1 : -1} 1) rotate({side})"
        fill="none"
        stroke="var(--teal)"
      />
    {/each}
  {/if}
</g>

<style>
  text {
    font-size: 20px;
    stroke: none;
    text-anchor: middle;
  }
</style>
