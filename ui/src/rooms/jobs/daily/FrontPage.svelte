<!-- @component A daily's result as a picture. A screen reader has it from the text to post. -->
<script lang="ts">
  import { PAGE, paintFrontPage } from './front-page';
  import type { DailyResult } from './result';

  const { result }: { result: DailyResult } = $props();
</script>

<canvas {...PAGE} aria-hidden="true" {@attach (canvas) => void paintFrontPage(canvas, result)}></canvas>

<style>
  canvas {
    justify-self: center;
    width: min(100%, 46vh);
    border: var(--outline);
    background: var(--paper);
    box-shadow: var(--shadow);
    rotate: 1.5deg;
  }
</style>
