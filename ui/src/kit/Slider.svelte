<!-- @component A number on a track. `value` follows the thumb, and `onchange` fires when it is let go. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: number;
    /** The value in words, shown beside the label. */
    shown?: string;
    /** Shows only the track. */
    bare?: boolean;
  }

  let { label, value = $bindable(), shown, bare = false, ...rest }: Props = $props();
</script>

<label>
  <span class={{ unseen: bare }}>{label} <b aria-hidden="true">{shown}</b></span>
  <input type="range" aria-valuetext={shown} {...rest} bind:value />
</label>

<style>
  label {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  span {
    display: flex;
    justify-content: space-between;
    font-weight: 700;
  }
  input {
    width: 100%;
    height: var(--touch);
    margin: 0;
    appearance: none;
    background: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  input::-webkit-slider-runnable-track {
    height: 14px;
    border: var(--outline);
    border-radius: 7px;
    background: var(--halftone), var(--paper-dark);
  }
  input::-webkit-slider-thumb {
    width: 30px;
    height: 30px;
    margin-top: -11px;
    appearance: none;
    border: var(--outline);
    border-radius: 50%;
    background: var(--teal-light);
    box-shadow: 2px 2px 0 var(--ink);
  }
</style>
