<!-- @component A section's title, as a caption box on the night. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<h2>{text}</h2>

<style>
  h2 {
    width: fit-content;
    padding: 4px 14px;
    border: var(--outline);
    background: var(--caption);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 1.5rem;
    rotate: -1deg;
  }
</style>
