<!-- @component A wire as the reader knows it: by one name, which shows nothing of its others. -->
<script lang="ts">
  import type { BombName } from '~/bindings';
  import { paints } from '../art/looks';
  import WireName from '../WireName.svelte';
  import { spell } from './paragraphs';

  const { name }: { name: BombName } = $props();
</script>

{#if 'colour' in name}
  <b><i style:background={paints[name.colour].coat}></i>{spell(name)}</b>
{:else}
  <WireName {name} wire={'pattern' in name ? { colour: 'white', pattern: name.pattern } : undefined} />
{/if}

<style>
  b {
    white-space: nowrap;
  }
  i {
    display: inline-block;
    width: 0.95em;
    height: 0.95em;
    margin-right: 0.2em;
    border: 1.5px solid var(--ink);
    border-radius: 60% 45% 55% 40%;
    vertical-align: -0.14em;
  }
</style>
