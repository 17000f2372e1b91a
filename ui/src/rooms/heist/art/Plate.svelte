<!-- @component A pressure plate, which stands proud of the floor until it is trodden on. -->
<script lang="ts">
  const { colour, isDown = false }: { colour: string; isDown?: boolean } = $props();
</script>

<rect
  x="-17.5"
  y="-15.5"
  width="35"
  height="33"
  rx="5"
  fill={isDown ? colour : '#8d97ab'}
  stroke-width="1.8"
/>
<rect x="-14" y="-12" width="28" height="26" rx="3" fill="var(--night)" stroke-width="1.4" />
<g class={['slab', { isDown }]}>
  <rect x="-14" y="-17" width="28" height="25" rx="3" fill={colour} stroke-width="1.6" />
  <path d="M-11 2v-16H8" fill="none" stroke="white" stroke-width="1.6" opacity={isDown ? 0 : 0.8} />
  <g fill="var(--ink)" stroke="none" opacity="0.55">
    {#each ['translate(-4.5 -4) rotate(-8)', 'translate(4.5 -6) rotate(8)'] as foot (foot)}
      <path transform={foot} d="M-2.6 2C-6-9 6-9 2.6 2zm0 1.5h5.2v2a2.6 2.6 0 0 1-5.2 0z" />
    {/each}
  </g>
</g>

<style>
  .slab {
    transition: transform 110ms ease-out;
  }
  .isDown {
    transform: translateY(5.5px) scale(0.92);
  }
</style>
