<!-- @component The player's alias, in a striped jersey. -->
<script lang="ts">
  import { portraitUrl } from '~/kit/portrait';
  import Burglar, { type BurglarProps } from './Burglar.svelte';

  const { portrait, ...body }: BurglarProps & { portrait: string | null | undefined } = $props();
  const id = $props.id();
  const href = $derived(portraitUrl(portrait));
</script>

<Burglar {...body} jersey="var(--paper-light)" stripes="var(--ink)">
  <clipPath {id}><circle r="14" /></clipPath>
  <circle r="14" fill="var(--teal-light)" stroke-width="4" />
  <image {href} x="-18" y="-16" width="36" height="36" clip-path="url(#{id})" />
</Burglar>
