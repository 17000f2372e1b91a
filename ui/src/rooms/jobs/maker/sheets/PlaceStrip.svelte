<script lang="ts" generics="Place extends JobPlace">
  import type { JobPlace } from '~/bindings';
  import { t } from '~/messages';
  import { placeUrl } from '../../art';
  import Strip from './Strip.svelte';

  interface Props {
    label: string;
    isBare?: boolean;
    wraps?: boolean;
    options: readonly Place[];
    value: Place;
    onchoose: (place: Place) => unknown;
  }

  const props: Props = $props();
</script>

<Strip {...props} nameOf={(place) => t.maker.places[place]}>
  {#snippet picture(place)}<img src={placeUrl(place)} alt="" draggable="false" />{/snippet}
</Strip>

<style>
  img {
    object-fit: cover;
  }
</style>
