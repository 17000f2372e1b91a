<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    /** Shows only the field. */
    bare?: boolean;
  }

  let { label, value = $bindable(), bare = false, ...rest }: Props = $props();
</script>

<label>
  <span class={{ unseen: bare }}>{label}</span>
  <input type="text" dir="auto" autocomplete="off" spellcheck="false" {...rest} bind:value />
</label>

<style>
  label {
    display: grid;
    flex: 1;
    gap: 4px;
    min-width: 0;
    font-weight: 700;
  }
  input {
    width: 100%;
    min-height: var(--touch);
    padding: 4px 12px;
    appearance: none;
    border: var(--outline);
    border-radius: 6px;
    background: white;
    color: var(--ink);
    font: 1.1rem var(--text-font);
    -webkit-user-select: text;
    user-select: text;
  }
</style>
