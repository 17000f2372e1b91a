<!-- @component Something that was handed over, in an SVG. -->
<script lang="ts">
  import type { JobThing } from '~/bindings';
  import { goodsUrl } from '~/shared/jobs/goods';

  const { thing, x, y, size }: { thing: JobThing; x: number; y: number; size: number } = $props();
</script>

<image
  href={goodsUrl(thing)}
  x={x - size / 2}
  y={y - size / 2}
  width={size}
  height={size}
  data-handed={thing}
/>
