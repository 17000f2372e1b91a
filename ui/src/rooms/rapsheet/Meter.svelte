<script lang="ts">
  const { label, value, max }: { label: string; value: number; max: number } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuenow={value} aria-valuemin="0" aria-valuemax={max}>
  <div style:width="{(100 * value) / max}%"></div>
</div>

<style>
  [role='progressbar'] {
    height: calc(var(--touch) * 0.3);
    border: 2.5px solid var(--ink);
    background: var(--paper-light);
  }
  div div {
    height: 100%;
    background: var(--halftone), var(--gold);
    box-shadow: 2px 0 0 var(--ink);
  }
</style>
