<script lang="ts">
  import { t } from '~/messages';
  import { COLOURS, type ColourName } from '../parts/palette';
  import Option from './Option.svelte';

  interface Props {
    label: string;
    names: ColourName[];
    value: string;
    onpick: (colour: string) => void;
  }

  const { label, names, value, onpick }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each names as name (name)}
    <Option
      {group}
      round
      label={t.alias.colours[name]}
      checked={COLOURS[name] === value}
      onpick={() => onpick(COLOURS[name])}
    >
      <span style:background={COLOURS[name]}></span>
    </Option>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  span {
    place-self: stretch;
  }
</style>
