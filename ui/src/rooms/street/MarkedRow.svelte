<!-- @component A followed or ignored topic in a list, with how it has moved. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StreetDetails } from '~/bindings';
  import Row from './Row.svelte';
  import { heatOf, movementOf, visit } from './topic';

  interface Props {
    details: StreetDetails;
    onshow: (topic: string) => void;
    children: Snippet;
  }

  const { details, onshow, children }: Props = $props();
</script>

<Row
  named={details}
  heat={heatOf(details)}
  facts={movementOf(details)}
  onclick={() => visit(details, onshow)}
  {children}
/>
