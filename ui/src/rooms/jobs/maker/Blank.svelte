<!-- @component A pencilled space that a tap fills. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { actOnce } from '~/kit/once';

  const { label, onclick }: { label: string; onclick: () => unknown } = $props();
</script>

<button class="title" onclick={(event) => actOnce(event, onclick)}>
  <Plus size="26" strokeWidth={3} aria-hidden="true" />{label}
</button>

<style>
  button {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 2px 6px;
    width: 100%;
    height: 100%;
    min-height: calc(var(--touch) * 1.15);
    padding: 4px;
    border: 3px dashed var(--faded-ink);
    background: var(--paper-light);
    color: var(--ink);
    font-family: var(--title-font);
    font-size: inherit;
    overflow-wrap: anywhere;
  }
  button:active {
    background: var(--caption);
  }
</style>
