<!-- @component The panels before a job's stages or after them, and the space for one more. -->
<script lang="ts">
  import type { JobDraft, StoryPart } from '~/bindings';
  import { JOB_MOST_PANELS } from '~/bindings/constants';
  import Heading from '~/kit/Heading.svelte';
  import { t } from '~/messages';
  import StoryPanel from '../StoryPanel.svelte';
  import Blank from './Blank.svelte';
  import type { Sheet } from './sheet';

  interface Props {
    draft: JobDraft;
    part: StoryPart;
    onopen: (sheet: Sheet) => void;
    onadd: (part: StoryPart) => unknown;
  }

  const { draft, part, onopen, onadd }: Props = $props();
  const words = $derived(t.maker.parts[part]);
  const panels = $derived(draft[part]);
</script>

<section>
  <Heading text={words.title} />
  <ol>
    {#each panels as panel, index (index)}
      <li>
        <StoryPanel
          panel={{ ...panel, text: panel.text || t.maker.panel.blank }}
          prize={draft.prize}
          beat={index}
        />
        <button
          aria-label={words.panel({ number: index + 1 })}
          onclick={() => onopen({ is: 'panel', at: { part, panel: index } })}
        ></button>
      </li>
    {/each}
    {#if panels.length < JOB_MOST_PANELS}
      <li class="blank">
        <Blank label={panels.length > 0 ? words.more : words.add} onclick={() => onadd(part)} />
      </li>
    {/if}
  </ol>
</section>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    margin-top: 10px;
  }
  li {
    position: relative;
    flex: 3 1 max(17rem, 30%);
    min-width: 0;
    rotate: 0.4deg;
  }
  li:nth-child(odd) {
    rotate: -0.4deg;
  }
  .blank {
    flex: 1 1 9rem;
    font-size: 1.25rem;
  }
  button {
    position: absolute;
    inset: 0;
    width: 100%;
  }
</style>
