<!-- @component The player's alias, in a striped jersey. -->
<script lang="ts">
  import { portraitUrl } from '~/kit/portrait';
  import Burglar, { type BurglarProps } from './Burglar.svelte';

  const { portrait, ...body }: BurglarProps & { portrait: string | null | undefined } = $props();
  const id = $props.id();
  const href = $derived(portraitUrl(portrait));
</script>

<Burglar {...body} jersey="var(--paper-light)" stripes="var(--ink)" trousers="var(--teal)">
  <clipPath {id}><circle r="13.5" /></clipPath>
  <circle r="13.5" fill="var(--teal-light)" stroke-width="3.6" />
  <image {href} x="-18" y="-16" width="36" height="36" clip-path="url(#{id})" />
</Burglar>
