<!-- @component A setting that is chosen from rows of pictures. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import PictureButton from './PictureButton.svelte';

  interface Props {
    label: string;
    options: readonly Value[];
    value: Value;
    nameOf: (option: Value) => string;
    /** Writes each name under its picture. */
    isNamed?: boolean;
    picture: Snippet<[Value]>;
    onset: (option: Value) => void;
  }

  const { label, options, value, nameOf, isNamed, picture, onset }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <b aria-hidden="true">{label}</b>
  {#each options as option, index (index)}
    <PictureButton {isNamed} label={nameOf(option)} isChosen={option === value} onclick={() => onset(option)}>
      {@render picture(option)}
    </PictureButton>
  {/each}
</div>

<style>
  /* Six to a row, where they fit. */
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 100% / 6 - 4px), 1fr));
    gap: 4px;
    padding-bottom: 4px;
  }
  b {
    grid-column: 1 / -1;
  }
</style>
