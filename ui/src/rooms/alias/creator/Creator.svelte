<!-- @component Builds one alias, and saves it as it changes. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Dices from '@lucide/svelte/icons/dices';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { untrack } from 'svelte';
  import type { Alias, AliasGear, PendingDocument } from '~/bindings';
  import { ALIAS_NAME_CHARS } from '~/bindings/constants';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Screen from '~/kit/Screen.svelte';
  import TextField from '~/kit/TextField.svelte';
  import UndoRedo from '~/kit/UndoRedo.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { online } from '~/state/online.svelte';
  import { cue } from '~/sound';
  import { help } from '../help';
  import { Pen } from '../ink/pen.svelte';
  import { CAST, layersOf } from '../parts/cast';
  import { pick, surpriseName, surpriseOutfit } from '../parts/surprise';
  import { sounds } from '../sounds';
  import Tabs, { type Tab } from '../tabs/Tabs.svelte';
  import { Draft } from './draft.svelte';
  import { gearKey, historyKey, inkKey } from './keys';
  import { changed } from './place';
  import Saving from './Saving.svelte';
  import Stage from './Stage.svelte';
  import { View } from './view.svelte';

  interface Props {
    /** Both are `null` for a new alias. */
    profile: string | null;
    stored: Alias | null;
    gear: AliasGear[];
    /** Whether the device has no alias yet. */
    isFirst: boolean;
  }

  const { profile, stored, gear, isFirst }: Props = $props();
  const text = t.alias.creator;

  $effect(() => {
    if (!online.isJoined) return;
    void call('alias.hold', true);
    return () => void call('alias.hold', false);
  });

  const start = untrack(
    () => stored ?? { name: t.alias.cast.marten, layers: layersOf(CAST.marten, gear), ink: [] },
  );
  const draft = untrack(() => new Draft(start, stored !== null));
  const view = new View();
  const pen = new Pen(draft, view);
  let tab = $state<Tab>(untrack(() => (stored ? 'gear' : 'cast')));
  let stage: Stage;
  let saving: Saving;

  function open(next: Tab) {
    pen.up();
    pen.nib = draft.chosen = undefined;
    view.reset();
    tab = next;
  }

  function surprise() {
    draft.dress(layersOf(surpriseOutfit(gear), gear), surpriseName());
    stage.shout(pick(text.words));
    cue(sounds.surprise);
  }

  /** A lone drawing becomes a layer. A whole alias goes on to the line-up. */
  async function takeDrawing({ kind, ticket }: PendingDocument): Promise<boolean> {
    if (kind !== 'alias') return false;
    const { layers, ink } = await call('alias.unpack', ticket);
    const [layer] = layers;
    if (layer?.source.type !== 'drawing' || layers.length > 1 || ink.length > 0) return false;
    open('gear');
    draft.wear({ ...layer, place: changed(layer.place, { scale: draft.layers.length > 0 ? 0.45 : 1 }) });
    cue(sounds.wear);
    return true;
  }

  function onkeydown(event: KeyboardEvent) {
    const isUsed =
      historyKey(event, draft) || (tab === 'ink' ? inkKey(event, pen, view) : gearKey(event, draft));
    if (isUsed) event.preventDefault();
  }

  $effect(() => exchange.claim(takeDrawing));
  // A piece that is picked up on the board brings out its tools.
  $effect(() => void (draft.piece && (tab = 'gear')));
</script>

<svelte:window {onkeydown} />

<Screen title={text.title} {help}>
  {#snippet tools()}
    <UndoRedo of={draft} />
  {/snippet}
  <div class="creator">
    <div class="paper board">
      <Stage {draft} {pen} {view} mode={tab === 'ink' ? 'ink' : 'arrange'} bind:this={stage} />
    </div>
    <div class="name">
      <TextField
        label={text.name}
        bare
        maxlength={ALIAS_NAME_CHARS}
        placeholder={localise(start.name)}
        enterkeyhint="done"
        bind:value={() => draft.name, (name) => draft.typeName(name)}
        onkeydown={(event) => event.key === 'Enter' && !event.isComposing && event.currentTarget.blur()}
      />
      <Button
        label={text.anotherName}
        icon={Shuffle}
        compact
        onclick={() => draft.pickName(surpriseName())}
      />
    </div>
    <div class="palette"><Tabs {draft} {pen} {view} {gear} {tab} {isFirst} onopen={open} /></div>
    <div class="actions">
      <Button label={text.surprise} icon={Dices} tone="teal" onclick={surprise} />
      <Button label={text.done} icon={Check} tone="gold" onclick={() => (pen.up(), saving.finish())} />
    </div>
  </div>
</Screen>

<Saving {draft} {pen} {profile} {start} isNew={!stored} isExtra={!profile && !isFirst} bind:this={saving} />

<style>
  .creator {
    display: grid;
    grid-template:
      'board' min(100vw - 23px, 100vh - 440px - 44 * var(--growth), 54vh)
      'name' auto
      'palette' minmax(0, 1fr)
      'actions' auto
      / minmax(0, 1fr);
    gap: 10px 14px;
    height: 100%;
  }
  .board {
    position: relative;
    grid-area: board;
  }
  .name,
  .actions {
    display: flex;
    gap: 10px;
  }
  .name {
    grid-area: name;
    align-items: center;
  }
  .name :global(input) {
    padding-block: 0;
    background: var(--caption);
    font: min(1.6rem, 8vw) var(--title-font);
    letter-spacing: 0.04em;
    text-align: center;
  }
  .palette {
    grid-area: palette;
  }
  .actions {
    grid-area: actions;
  }
  .actions :global(button) {
    flex: 1 1 auto;
    font-size: min(1.35rem, 6.2vmin);
  }
  @media (orientation: portrait) and (max-height: 700px) {
    .creator {
      grid-template:
        'board actions' min(34vh, 60vw)
        'name name' auto
        'palette palette' minmax(0, 1fr)
        / min(34vh, 60vw) minmax(0, 1fr);
      gap: 7px 10px;
    }
    .actions,
    .actions :global(button) {
      flex-direction: column;
    }
    .actions :global(button) {
      flex-basis: 0;
      gap: 2px;
      padding-inline: 4px;
    }
  }
  /* From edge to edge, the eight tabs fit in one row. */
  @media (min-width: 360px) and (max-width: 385px) {
    .palette {
      margin-inline: -10px -13px;
    }
    .palette > :global(.paper) {
      box-shadow: none;
    }
  }
  @media (orientation: landscape) {
    .creator {
      grid-template:
        'board name' auto
        'board palette' minmax(0, 1fr)
        'board actions' auto
        / min(100vh - var(--touch) - 30px, 100vw - max(420px, 7.5 * var(--touch))) minmax(0, 1fr);
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .creator {
      grid-template:
        'board palette palette' minmax(0, 1fr)
        'board name actions' auto
        / min(100vh - 78px, 38vw) minmax(0, 1fr) auto;
      gap: 8px 10px;
    }
    .name :global(input) {
      padding-inline: 4px;
      font-size: min(1.2rem, 24px);
    }
    .actions :global(button) {
      padding-inline: 8px;
      font-size: min(1.1rem, 20px);
    }
    .actions :global(svg) {
      display: none;
    }
  }
</style>
