<!-- @component An alias at any size. Inside an SVG, use `portraitUrl` with an `<image>`. -->
<script lang="ts">
  import { localise } from '~/messages';
  import { portraitUrl } from './portrait';

  interface Props {
    /** Without one, it shows a stranger. */
    svg: string | null | undefined;
    /** The address of an image, to show in its place. */
    picture?: string;
    /** A CSS length. */
    size?: string;
    /** Leave it out where the name stands beside the portrait. */
    name?: string;
    /** Puts it in a round frame. */
    framed?: boolean;
  }

  const { svg, picture, size = '100%', name = '', framed = false }: Props = $props();
</script>

<img
  src={picture ?? portraitUrl(svg)}
  alt={localise(name)}
  style:width={size}
  class={{ framed }}
  draggable="false"
/>

<style>
  img {
    display: block;
    flex: none;
    aspect-ratio: 1;
    object-fit: contain;
  }
  .framed {
    border: 2.5px solid var(--ink);
    border-radius: 50%;
    background: var(--teal-light);
  }
</style>
