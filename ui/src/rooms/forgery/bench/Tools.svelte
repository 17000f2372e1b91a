<!-- @component The buttons that puzzles and the workshop share, in a grid with their own. -->
<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Layers from '@lucide/svelte/icons/layers';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Snippet } from 'svelte';
  import Button from '~/kit/Button.svelte';
  import UndoRedo from '~/kit/UndoRedo.svelte';
  import { t } from '~/messages';
  import { closestZoom } from '../stage/view';
  import type { Bench } from './bench.svelte';

  interface Props {
    bench: Bench;
    /** Buttons that follow the three tools. */
    children: Snippet;
    /** Buttons that follow all others. */
    last?: Snippet;
  }

  const { bench, children, last }: Props = $props();
  const { editor, camera, session } = $derived(bench);
  const closest = $derived(closestZoom(bench.build.size));
  const text = t.forgery.tools;

  const TOOLS = [
    { tool: 'add', icon: Box },
    { tool: 'erase', icon: Eraser },
    { tool: 'paint', icon: Paintbrush },
  ] as const;
</script>

<div role="group" aria-label={text.label}>
  {#each TOOLS as { tool, icon } (tool)}
    <Button
      label={text[tool]}
      {icon}
      stacked
      pressed={editor.tool === tool}
      onclick={() => (editor.tool = tool)}
    />
  {/each}
  {@render children()}
  <Button
    label={text.layers}
    icon={Layers}
    stacked
    pressed={bench.showsLayers}
    disabled={!bench.hasStage}
    onclick={() => (bench.showsLayers = !bench.showsLayers)}
  />
  <Button
    label={text.zoom}
    icon={camera.pose.zoom < closest ? ZoomIn : ZoomOut}
    stacked
    disabled={!bench.hasStage}
    onclick={() => camera.stepZoom(closest)}
  />
  <UndoRedo of={session} stacked />
  {@render last?.()}
</div>

<style>
  /* The parent chooses the number of columns. */
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px;
  }
  div :global(button.stacked) {
    padding-inline: 0;
    font-size: min(0.85rem, 15px);
  }
  @media (min-width: 700px) and (min-height: 700px) {
    div {
      --touch: calc(54px + 5 * var(--growth));
      gap: 8px;
    }
    div :global(button.stacked) {
      min-width: 0;
      font-size: min(1rem, var(--touch) / 4.3);
    }
  }
</style>
