<!-- @component A followed or ignored topic in a list, with how it has moved. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StreetDetails } from '~/bindings';
  import Row from './Row.svelte';
  import { heatOf, movementOf, visit } from './topic';

  interface Props {
    story: StreetDetails;
    ontell: (topic: string) => void;
    children: Snippet;
  }

  const { story, ontell, children }: Props = $props();
</script>

<Row
  named={story}
  heat={heatOf(story)}
  facts={movementOf(story)}
  onclick={() => visit(story, ontell)}
  {children}
/>
