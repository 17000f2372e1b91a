<!-- @component A draft of any editor, as its card shows it. It fills a dark box of 4 by 3. -->
<script lang="ts">
  import type { EditorSubject, Prize } from '~/bindings';
  import { prizeUrl } from '~/shared/prizes';
  import LevelPreview from '../LevelPreview.svelte';

  const { subject, preview }: { subject: EditorSubject; preview: unknown } = $props();
</script>

{#if subject === 'job'}
  <img src={prizeUrl(preview as Prize)} alt="" />
{:else}
  <LevelPreview game={subject} {preview} />
{/if}

<style>
  img {
    width: 100%;
    height: 100%;
    padding: 10%;
    background: radial-gradient(closest-side, var(--caption) 97%, transparent) center / 68% 90% no-repeat;
    object-fit: contain;
  }
</style>
