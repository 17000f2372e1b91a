<!-- @component The WANTED poster, as wide as its parent and 5 by 7. `savePoster` in poster.ts exports it as a PNG. -->
<script lang="ts">
  import Portrait from '~/kit/Portrait.svelte';
  import { localise, t } from '~/messages';
  import { PHOTO, SHEET, paintSheet, type Wanted } from './poster';

  const { name, portrait, bounty }: Wanted = $props();
  const { label, labelWithReward } = t.alias.poster;
  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
</script>

<div
  class="poster"
  role="img"
  aria-label={bounty ? labelWithReward({ name: localise(name), bounty }) : label({ name: localise(name) })}
>
  <canvas {...SHEET} {@attach (canvas) => void paintSheet(canvas, { name, bounty })}></canvas>
  <div
    class="photo"
    style:left={share(PHOTO.left, SHEET.width)}
    style:top={share(PHOTO.top, SHEET.height)}
    style:width={share(PHOTO.side, SHEET.width)}
  >
    <Portrait svg={portrait} />
  </div>
</div>

<style>
  .poster {
    position: relative;
  }
  canvas {
    display: block;
    width: 100%;
    filter: drop-shadow(4px 5px 0 var(--ink));
  }
  .photo {
    position: absolute;
  }
</style>
