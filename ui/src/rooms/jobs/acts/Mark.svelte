<!-- @component A mark as Pickpocket draws them, which loads only when one is shown. -->
<script lang="ts">
  import { manifestOf, type MarkProps } from '~/play/manifest';

  const props: MarkProps = $props();
  const loading = manifestOf('pickpocket').loadMark?.();
</script>

<!-- If it cannot be fetched, the panel does without. -->
{#await loading then loaded}
  {#if loaded}<g data-mark={props.mark}><loaded.default {...props} /></g>{/if}
{:catch}
  <g />
{/await}
