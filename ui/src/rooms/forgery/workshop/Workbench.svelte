<!-- @component A design on the bench, with every tool for building and painting. Each edit is saved. -->
<script lang="ts">
  import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
  import Pipette from '@lucide/svelte/icons/pipette';
  import type { Snippet } from 'svelte';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import type { Bench } from '../bench/bench.svelte';
  import Board from '../bench/Board.svelte';
  import Palette from '../bench/Palette.svelte';
  import Tools from '../bench/Tools.svelte';

  interface Props {
    bench: Bench;
    /** What the narrator says while the tools need no words. */
    line: string;
    /** Drawn over the stage. */
    children?: Snippet;
  }

  const { bench, line, children }: Props = $props();
  const { editor, session } = $derived(bench);
  const { workshop: text, tools: toolNames } = t.forgery;

  const caption = $derived.by(() => {
    if (session.unsaved) return text.captions.unsaved;
    if (editor.tool === 'pick') return text.captions.pick;
    return editor.mirror ? text.captions.mirror[editor.mirror] : line;
  });

  const takePipette = () => (editor.tool = 'pick');
  const turnMirror = () =>
    (editor.mirror = ({ off: 'x', x: 'z', z: 'y', y: undefined } as const)[editor.mirror ?? 'off']);
</script>

<BoardLayout {caption}>
  <Board {bench} keys={{ i: takePipette, m: turnMirror }} {children} />
  {#snippet controls()}
    <div class="controls">
      <Palette {editor} />
      <Tools {bench}>
        <Button
          label={toolNames.pick}
          icon={Pipette}
          stacked
          pressed={editor.tool === 'pick'}
          onclick={takePipette}
        />
        <Button
          label={toolNames.mirror}
          icon={FlipHorizontal}
          stacked
          pressed={editor.mirror !== undefined}
          onclick={turnMirror}
        />
      </Tools>
    </div>
  {/snippet}
</BoardLayout>

<style>
  .controls {
    --columns: 3;
    --touch: 44px;
    display: grid;
    grid-template-columns: 5fr 6fr;
    gap: 6px 14px;
    width: min(100%, 46rem);
  }
  @media (min-width: 700px) {
    .controls {
      --columns: 9;
      --swatch: calc(48px + 4 * var(--growth));
      grid-template-columns: 1fr;
      gap: 10px;
    }
  }
  @media (orientation: landscape) {
    .controls {
      --columns: 3;
      --swatch: clamp(44px, 7vh, 64px);
      grid-column: 1 / -1;
      grid-template-columns: 1fr;
      width: calc(168px + 20 * var(--growth));
    }
  }
</style>
