<!-- @component A line of lettering that is part of the drawing, and so grows with its room and goes into a saved picture. -->
<script lang="ts">
  const { text, isCaption = false }: { text: string; isCaption?: boolean } = $props();
</script>

<bdi class={['title', { isCaption }]} data-label>{text}</bdi>

<style>
  bdi {
    position: relative;
    display: block;
    width: fit-content;
    max-width: 100%;
    padding: 0.12em 0.45em 0.08em 0.35em;
    overflow: hidden;
    border: 2px solid var(--ink);
    background: var(--paper-light);
    color: var(--ink);
    font-size: calc(14 * var(--unit));
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .isCaption {
    background: var(--caption);
    font-size: calc(17 * var(--unit));
  }
</style>
