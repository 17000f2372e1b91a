<!-- @component The lie, torn from the note and stamped, for the panel of a win. -->
<script lang="ts">
  import type { BombScene } from '~/bindings';
  import LieStamp from './art/LieStamp.svelte';
  import Clue from './Clue.svelte';

  const { scene, line }: { scene: BombScene; line: number } = $props();

  const clue = $derived(scene.clues[line]);
</script>

{#if clue}
  <p>
    <Clue {clue} wires={scene.namedWires[line]?.map((wire) => scene.wires[wire]) ?? []} />
    <LieStamp />
  </p>
{/if}

<style>
  p {
    position: relative;
    margin-top: 10px;
    padding: 0.5em 4.2em 0.5em 0.6em;
    border: 2px solid var(--ink);
    background: var(--paper-light);
    box-shadow: 3px 3px 0 var(--ink);
    rotate: -1deg;
  }
  @media (max-height: 500px) {
    p {
      margin-top: 0;
      padding-block: 0.1em;
    }
  }
</style>
