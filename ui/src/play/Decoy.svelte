<!-- @component The player's own forgery, or any blocks until there is one. It fills its parent, in HTML or in an SVG. -->
<script lang="ts">
  import type { ShadowDesign } from '~/bindings';
  import { manifestOf } from './manifest';
  import { goodsUrl } from '~/shared/jobs/goods';

  const { design }: { design?: ShadowDesign | null } = $props();
  const { Thumbnail } = manifestOf('shadow');
</script>

{#if design && Thumbnail}
  <Thumbnail {design} />
{:else}
  <svg viewBox="0 0 1 1" width="100%" height="100%" aria-hidden="true">
    <image href={goodsUrl('decoy')} width="1" height="1" />
  </svg>
{/if}
