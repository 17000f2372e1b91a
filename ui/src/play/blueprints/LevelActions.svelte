<!-- @component The buttons that keep, share and try a draft of a level. They go in a flex row. -->
<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share-2';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';

  interface Props {
    disabled: boolean;
    onpublish: () => unknown;
    onshare: () => unknown;
    ontry: () => unknown;
  }

  const { disabled, onpublish, onshare, ontry }: Props = $props();
</script>

<Button label={t.editors.publish} icon={BookmarkPlus} compact {disabled} onclick={onpublish} />
<Button label={t.play.shareLevel} icon={Share} compact {disabled} onclick={onshare} />
<div class="lead">
  <Button label={t.editors.tryIt} icon={Play} tone="gold" once {disabled} onclick={ontry} />
</div>

<style>
  .lead {
    display: grid;
    flex: 1;
  }
  .lead :global(button) {
    font-size: min(1.25rem, var(--touch) * 0.45);
  }
</style>
