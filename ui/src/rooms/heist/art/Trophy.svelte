<!-- @component A prize in a burst of light, as it is held aloft. -->
<script lang="ts">
  import type { Prize } from '~/bindings';
  import { stageInPlay } from '~/play/stage';
  import Goods from '~/shared/jobs/Goods.svelte';

  const { prize }: { prize: Prize } = $props();
  const stage = stageInPlay();

  const POINTS = 24;
  const BURST = Array.from({ length: POINTS }, (_, index) => {
    const [angle, radius] = [(index / POINTS) * 2 * Math.PI, index % 2 ? 17 : 24];
    return `${radius * Math.cos(angle)},${radius * Math.sin(angle)}`;
  }).join(' ');
</script>

<g class="trophy" data-prize={prize}>
  <polygon points={BURST} fill="#fff3bd" stroke-width="1.4" />
  <Goods goods={stage?.goods} {prize} size={34} />
</g>

<style>
  .trophy {
    animation: lift 240ms cubic-bezier(0.2, 1.6, 0.5, 1);
  }
  @keyframes lift {
    from {
      translate: 0 30px;
      scale: 0.4;
    }
  }
</style>
