<!-- @component What a stage of a job holds, in an SVG, as a square of `size` round the origin. -->
<script lang="ts">
  import type { JobGoods, Prize } from '~/bindings';
  import { prizeUrl } from '../prizes';
  import { goodsUrl } from './goods';

  const { goods, prize, size }: { goods?: JobGoods | null; prize: Prize; size: number } = $props();

  const square = (share: number) => {
    const side = size * share;
    return { x: -side / 2, y: -side / 2, width: side, height: side };
  };
</script>

<g data-goods={goods}>
  {#if goods === 'strongbox'}
    <rect {...square(0.72)} fill="var(--paper-light)" stroke="none" />
    <image href={prizeUrl(prize)} {...square(0.66)} />
  {/if}
  <image href={!goods || goods === 'prize' ? prizeUrl(prize) : goodsUrl(goods)} {...square(1)} />
</g>
