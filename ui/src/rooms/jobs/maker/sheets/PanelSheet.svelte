<!-- @component One panel of the story, which is redrawn as its words, its figures and its scene are chosen. -->
<script lang="ts">
  import Ear from '@lucide/svelte/icons/ear';
  import Image from '@lucide/svelte/icons/image';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Speech from '@lucide/svelte/icons/speech';
  import type { JobDraft, JobEdit, PanelAt } from '~/bindings';
  import { JOB_SCENES } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import StoryPanel from '../../StoryPanel.svelte';
  import Actions from './Actions.svelte';
  import Casting from './Casting.svelte';
  import PlaceStrip from './PlaceStrip.svelte';
  import Words from './Words.svelte';

  interface Props {
    draft: JobDraft;
    at: PanelAt;
    onedit: (edit: JobEdit) => unknown;
    onmove: (to: number) => unknown;
    onremove: () => unknown;
    onclose: () => void;
  }

  const TABS = [
    ['words', MessageCircle],
    ['first', Speech],
    ['second', Ear],
    ['scene', Image],
  ] as const;

  const { draft, at, onedit, onmove, onremove, onclose }: Props = $props();
  const words = t.maker.panel;
  const panel = $derived(draft[at.part][at.panel]);

  let tab = $state<(typeof TABS)[number][0]>('words');
  let typed = $state<string>();
</script>

<Dialog title={t.maker.parts[at.part].panel({ number: at.panel + 1 })} wide {onclose}>
  {#if panel}
    <div class="easel">
      <div class="preview">
        <StoryPanel
          panel={{ ...panel, text: (typed ?? panel.text) || words.blank }}
          prize={draft.prize}
          beat={at.panel}
        />
      </div>
      <div class="tools">
        <div class="tabs">
          {#each TABS as [name, icon] (name)}
            <Button
              label={words.tabs[name]}
              {icon}
              stacked
              pressed={tab === name}
              disabled={name === 'second' && panel.cast.length === 0}
              onclick={() => (tab = name)}
            />
          {/each}
        </div>
        {#key tab}
          {#if tab === 'words'}
            <Words
              label={words.says}
              text={typed ?? panel.text}
              rows={4}
              ontype={(text) => (typed = text)}
              onedit={(text) => onedit({ do: 'words', at, text })}
            />
          {:else if tab === 'scene'}
            <PlaceStrip
              label={words.tabs.scene}
              isBare
              wraps
              options={JOB_SCENES}
              value={panel.scene}
              onchoose={(scene) => onedit({ do: 'scene', at, scene })}
              --frame="max(3.3rem, 20% - 6px)"
            />
          {:else}
            <Casting
              label={words.tabs[tab]}
              cast={panel.cast}
              seat={tab === 'first' ? 0 : 1}
              prize={draft.prize}
              oncast={(cast) => onedit({ do: 'cast', at, cast })}
            />
          {/if}
        {/key}
      </div>
    </div>
  {/if}
  {#snippet actions()}
    <Actions
      index={at.panel}
      count={draft[at.part].length}
      removal={words.remove}
      {onmove}
      {onremove}
      {onclose}
    />
  {/snippet}
</Dialog>

<style>
  .easel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    margin: -6px -6px -14px;
  }
  /* The panel takes its size from this, and so leaves room for the tools. */
  .preview {
    --touch: clamp(26px, 100vh / 9 - 44px, 72px);
  }
  /* As tall for each tab, so that the tabs stay under the finger. */
  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-height: calc(var(--touch) + 11.6rem);
  }
  .tabs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 4rem), 1fr));
    gap: 6px;
    margin: 0 3px 8px 0;
  }
  @media (orientation: landscape) {
    .easel {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      gap: 14px;
    }
    .preview {
      --touch: clamp(26px, 100vh / 9 - 16px, 64px);
      position: sticky;
      top: -6px;
    }
  }
</style>
