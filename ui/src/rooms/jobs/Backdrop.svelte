<!-- @component A place, behind its positioned parent and a little above it, where the panel's night takes over. -->
<script lang="ts">
  import type { JobPlace } from '~/bindings';
  import { placeUrl } from './art';

  interface Props {
    place: JobPlace;
    zoom?: number;
    /** In degrees. It needs some zoom, to keep the corners covered. */
    tilt?: number;
  }

  const { place, zoom = 1, tilt = 0 }: Props = $props();
</script>

<img src={placeUrl(place)} alt="" draggable="false" style:scale={zoom} style:rotate="{tilt}deg" />

<style>
  img {
    position: absolute;
    bottom: 0;
    left: 0;
    z-index: -1;
    width: 100%;
    height: calc(100% + var(--touch) * 0.6);
    object-fit: cover;
    object-position: 50% 80%;
  }
</style>
