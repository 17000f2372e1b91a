<!-- @component A choice of circuit, by its badge. -->
<script lang="ts" module>
  export const SWITCHED = ['a', 'b', 'c', 'd'] as const;
</script>

<script lang="ts" generics="Circuit extends HeistCircuit | undefined">
  import Unplug from '@lucide/svelte/icons/unplug';
  import type { HeistCircuit } from '~/bindings';
  import PictureChoice from '~/kit/PictureChoice.svelte';
  import { t } from '~/messages';
  import CircuitBadge from '../art/CircuitBadge.svelte';
  import Ink from '../art/Ink.svelte';

  interface Props {
    label: string;
    options: readonly Circuit[];
    value: Circuit;
    /** Shows the badges as they are on what works `unless` a circuit is live. */
    isInverse?: boolean;
    onset: (circuit: Circuit) => void;
  }

  const { isInverse, ...choice }: Props = $props();
  const nameOf = (circuit?: HeistCircuit) => t.heist.editor.circuits[circuit ?? 'none'];
</script>

<PictureChoice {...choice} {nameOf}>
  {#snippet picture(circuit)}
    {#if circuit}
      <Ink><g transform="scale(1.8)"><CircuitBadge {circuit} {isInverse} /></g></Ink>
    {:else}
      <Unplug size="75%" strokeWidth={2.4} aria-hidden="true" />
    {/if}
  {/snippet}
</PictureChoice>
