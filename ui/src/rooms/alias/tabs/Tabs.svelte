<!-- @component The tabs, and the one that is open. -->
<script lang="ts" module>
  import type { t as messages } from '~/messages';

  export type Tab = keyof typeof messages.alias.tabs.names;
</script>

<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Brush from '@lucide/svelte/icons/brush';
  import Glasses from '@lucide/svelte/icons/glasses';
  import HatGlasses from '@lucide/svelte/icons/hat-glasses';
  import Palette from '@lucide/svelte/icons/palette';
  import Scissors from '@lucide/svelte/icons/scissors';
  import Smile from '@lucide/svelte/icons/smile';
  import Users from '@lucide/svelte/icons/users';
  import type { AliasGear } from '~/bindings';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import type { Draft } from '../creator/draft.svelte';
  import type { View } from '../creator/view.svelte';
  import type { Pen } from '../ink/pen.svelte';
  import { DYES } from '../parts/palette';
  import CastTab from './CastTab.svelte';
  import GearTab from './GearTab.svelte';
  import InkTab from './InkTab.svelte';
  import Moustache from './Moustache.svelte';
  import PartTab from './PartTab.svelte';
  import Swatches from './Swatches.svelte';

  interface Props {
    draft: Draft;
    pen: Pen;
    view: View;
    gear: AliasGear[];
    tab: Tab;
    /** Whether the device has no alias yet. */
    isFirst: boolean;
    onopen: (tab: Tab) => void;
  }

  const TABS: [Tab, LucideIcon][] = [
    ['cast', Users],
    ['head', Scissors],
    ['face', Smile],
    ['beard', Moustache],
    ['glasses', Glasses],
    ['colours', Palette],
    ['gear', HatGlasses],
    ['ink', Brush],
  ];

  const { draft, pen, view, gear, tab, isFirst, onopen }: Props = $props();
  const text = t.alias.tabs;
  const group = $props.id();
</script>

<div class="paper tabbed">
  <div class="tabs" role="radiogroup" aria-label={text.label}>
    {#each TABS as [id, Icon] (id)}
      <label class={['title', { open: id === tab }]}>
        <input
          type="radio"
          name={group}
          checked={id === tab}
          onchange={() => (cue(cues.press), onopen(id))}
        />
        <Icon strokeWidth={2.4} aria-hidden="true" />
        {text.names[id]}
      </label>
    {/each}
  </div>
  {#key tab}
    <div class="options">
      {#if tab === 'cast'}
        <CastTab {draft} {gear} offersBackup={isFirst} />
      {:else if tab === 'gear'}
        <GearTab {draft} {gear} />
      {:else if tab === 'ink'}
        <InkTab {pen} {view} />
      {:else if tab === 'colours'}
        {#each ['skinColour', 'hairColour', 'clothesColour'] as const as dye (dye)}
          <h2>{text.dyes[dye]}</h2>
          <Swatches
            label={text.dyes[dye]}
            names={DYES[dye]}
            value={draft.look[dye]}
            onpick={(colour) => draft.restyle({ [dye]: colour })}
          />
        {/each}
      {:else}
        <PartTab {draft} part={tab} />
      {/if}
    </div>
  {/key}
</div>

<style>
  .tabbed {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .tabs {
    display: flex;
    overflow: auto hidden;
    background: var(--night-light);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    place-content: center;
    justify-items: center;
    min-width: 44px;
    min-height: calc(var(--touch) + 2px);
    padding: 0 3px;
    box-shadow: inset 0 -3px 0 var(--ink);
    color: var(--paper-light);
    font-size: min(max(0.8rem, 2vmin), 4.8vmin);
  }
  label :global(svg) {
    width: calc(0.46 * var(--touch));
    height: auto;
  }
  @media (max-width: 359px) {
    .tabs {
      flex-wrap: wrap;
    }
    label {
      flex-basis: 25%;
      min-height: 44px;
    }
  }
  .open {
    background: var(--paper);
    box-shadow:
      -3px 0 0 var(--ink),
      3px 0 0 var(--ink);
    color: var(--ink);
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    outline-offset: -4px;
    cursor: pointer;
  }
  .options {
    --tile: calc(1.5 * var(--touch));

    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 0 8px 10px;
    overflow: hidden auto;
  }
  .options > :global(:first-child) {
    padding-top: 8px;
  }
  h2 {
    margin-bottom: -4px;
    font-size: 1.15rem;
  }
</style>
