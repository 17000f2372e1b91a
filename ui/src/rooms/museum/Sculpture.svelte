<!-- @component A design as Forgery draws it, filling its parent. -->
<script lang="ts">
  import type { ShadowDesign } from '~/bindings';
  import { manifestOf } from '~/play/manifest';

  const { design }: { design: ShadowDesign } = $props();
  const { Thumbnail } = manifestOf('shadow');
</script>

<Thumbnail {design} />
