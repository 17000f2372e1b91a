<!-- @component The colours and patterns that a wire can take. -->
<script lang="ts">
  import type { BombColour, BombDrawnWire, BombEdit, BombPattern } from '~/bindings';
  import PictureChoice from '~/kit/PictureChoice.svelte';
  import { t } from '~/messages';
  import Sheet from '~/play/editor/Sheet.svelte';
  import { motifs, paints } from '../art/looks';
  import Sample from './Sample.svelte';

  interface Props {
    wire: BombDrawnWire;
    index: number;
    edit: (change: BombEdit) => void;
    onclose: () => void;
  }

  const { wire, index, edit, onclose }: Props = $props();
  const words = t.bombEditor;
</script>

<Sheet title={words.paint} {onclose}>
  <PictureChoice
    label={words.colour}
    options={Object.keys(paints) as BombColour[]}
    value={wire.colour}
    nameOf={(colour) => t.bomb.colour({ colour })}
    onset={(colour) => edit({ colour: { wire: index, colour } })}
  >
    {#snippet picture(colour)}<Sample wire={{ ...wire, colour }} />{/snippet}
  </PictureChoice>
  <PictureChoice
    label={words.pattern}
    options={Object.keys(motifs) as BombPattern[]}
    value={wire.pattern}
    nameOf={(pattern) => t.bomb.pattern({ pattern })}
    onset={(pattern) => edit({ pattern: { wire: index, pattern } })}
  >
    {#snippet picture(pattern)}<Sample wire={{ ...wire, pattern }} />{/snippet}
  </PictureChoice>
</Sheet>
