<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { MOST_ZOOM, type View } from '../creator/view.svelte';
  import { PEN_SIZES, type Pen } from '../ink/pen.svelte';
  import { INKS } from '../parts/palette';
  import Option from './Option.svelte';
  import Swatches from './Swatches.svelte';

  const TOOLS = [
    ['pen', PenLine],
    ['eraser', Eraser],
    ['hand', Hand],
  ] as const;
  const ZOOM_STEP = 1.6;

  const { pen, view }: { pen: Pen; view: View } = $props();
  const text = t.alias.ink;
  const group = $props.id();
</script>

<div class="tools">
  {#each TOOLS as [tool, icon] (tool)}
    <Button
      label={text.tools[tool]}
      {icon}
      stacked
      pressed={pen.tool === tool}
      onclick={() => pen.take({ tool })}
    />
  {/each}
  <Button
    label={text.zoomOut}
    icon={ZoomOut}
    stacked
    disabled={view.zoom === 1}
    onclick={() => view.zoomBy(1 / ZOOM_STEP)}
  />
  <Button
    label={text.zoomIn}
    icon={ZoomIn}
    stacked
    disabled={view.zoom === MOST_ZOOM}
    onclick={() => view.zoomBy(ZOOM_STEP)}
  />
</div>
<div class="pots">
  <div class="sizes" role="radiogroup" aria-label={text.size}>
    {#each ['fine', 'medium', 'bold', 'brush'] as const as name (name)}
      {const size = PEN_SIZES[name]}
      <Option
        {group}
        round
        label={text.sizes[name]}
        checked={pen.size === size}
        onpick={() => pen.take({ size })}
      >
        <span style:width="{2 + size * 0.55}px" style:background={pen.colour}></span>
      </Option>
    {/each}
  </div>
  <Swatches label={text.colour} names={INKS} value={pen.colour} onpick={(colour) => pen.take({ colour })} />
</div>

<style>
  .tools {
    display: flex;
    gap: 6px;
    padding: 0 3px 3px 0;
  }
  .tools :global(button[type]) {
    flex: 1 1 0;
    min-width: 44px;
    padding-inline: 2px;
    font-size: min(0.85rem, 3.9vmin);
  }
  .pots,
  .pots > :global(div) {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  /* Sizes and colours flow as one row, which just fills a phone's panel. */
  @media (max-width: 500px), (max-height: 500px) {
    .pots > :global(div) {
      display: contents;
    }
    .pots {
      gap: 6px 5px;
    }
  }
  @media (min-width: 501px) and (min-height: 501px) {
    .pots {
      --pot: clamp(44px, 8.3vw, 1.16 * var(--touch));

      flex-direction: column;
      gap: 14px;
      padding-top: 6px;
    }
  }
  span {
    aspect-ratio: 1;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
  }
</style>
