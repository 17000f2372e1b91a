<!-- @component A coat laid open, with its wearer and a button for each of its pockets. -->
<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Plus from '@lucide/svelte/icons/plus';
  import Spline from '@lucide/svelte/icons/spline';
  import Split from '@lucide/svelte/icons/split';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { PickpocketEdit, PickpocketMark, PocketChange, PocketHandle, PocketPart } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import PictureChoice from '~/kit/PictureChoice.svelte';
  import { t } from '~/messages';
  import Frame, { type Draft } from '~/play/editor/Frame.svelte';
  import Sheet from '~/play/editor/Sheet.svelte';
  import type { Session } from '~/play/session.svelte';
  import { cue, cues } from '~/sound';
  import Item from '../art/Item.svelte';
  import { looks } from '../art/looks';
  import Mark from '../art/Mark.svelte';
  import { isSame, partOf } from './handles';
  import Pins from './Pins.svelte';
  import PocketSettings from './PocketSettings.svelte';
  import Tuning from './Tuning.svelte';

  const { session, draft }: { session: Session<'pickpocketEditor'>; draft: Draft } = $props();
  const words = t.pickpocketEditor;

  const ICONS = { corner: Spline, bell: Bell, way: Split, bay: CircleDashed };
  const MARKS = Object.keys(looks) as PickpocketMark[];

  let wanted = $state(0);
  let part = $state<PocketPart>('corner');
  let chosen = $state.raw<PocketHandle>();
  let dialog = $state<'mark' | 'pocket'>();

  const sketch = $derived(session.view);
  const { scene, pocketCount } = $derived(sketch);
  // An undo may take the wanted one away.
  const index = $derived(Math.min(wanted, scene.pockets.length - 1));
  const [pocket, plan] = $derived([scene.pockets[index], sketch.pockets[index]]);
  const grips = $derived(plan?.grips.filter(({ handle }) => partOf(handle) === part) ?? []);
  const removable = $derived(grips.find(({ handle, canRemove }) => canRemove && isSame(handle, chosen)));

  const edit = (change: PickpocketEdit) => session.send(change);
  const change = (change: PocketChange) => edit({ pocket: { index, change } });
  const close = () => (dialog = undefined);

  function show(other: number) {
    cue(cues.press);
    if (other === index) dialog = 'pocket';
    [wanted, chosen] = [other, undefined];
  }

  function addPocket() {
    show(scene.pockets.length);
    void edit('addPocket');
  }

  function remove() {
    if (removable) void change({ remove: removable.handle });
    chosen = undefined;
  }
</script>

<Frame {draft} {session}>
  <div class="table">
    <div class="rail">
      <button
        class="mark"
        aria-label={words.changeMark({ name: t.pickpocket.marks[scene.mark] })}
        onclick={() => (cue(cues.press), (dialog = 'mark'))}
      >
        <Mark mark={scene.mark} mood="carefree" gaze="turning" />
      </button>
      {#each scene.pockets as { item }, other (other)}
        <button
          aria-label={words.pocket({ number: other + 1 })}
          aria-pressed={other === index}
          onclick={() => show(other)}
        >
          <svg viewBox="-54 -54 108 108" aria-hidden="true"><Item {item} /></svg>
        </button>
      {/each}
      {#if pocketCount.value < pocketCount.most}
        <button class="more" aria-label={words.addPocket} onclick={addPocket}>
          <Plus strokeWidth={3} aria-hidden="true" />
        </button>
      {/if}
    </div>
    {#if pocket && plan}
      <Pins
        {scene}
        {pocket}
        {grips}
        width={part === 'corner' ? plan.width : undefined}
        bind:chosen
        {change}
        ongoods={() => (dialog = 'pocket')}
      />
    {/if}
  </div>
  {#snippet tools()}
    {#each plan?.parts ?? [] as [other] (other)}
      <Button
        label={words.parts[other]}
        icon={ICONS[other]}
        stacked
        pressed={other === part}
        onclick={() => (part = other)}
      />
    {/each}
    <Button
      label={words.add[part]}
      icon={Plus}
      compact
      disabled={!plan?.parts.some(([other, hasRoom]) => other === part && hasRoom)}
      onclick={() => change({ add: part })}
    />
    <Button label={words.remove} icon={Trash} compact disabled={!removable} onclick={remove} />
  {/snippet}
  {#snippet tuning()}<Tuning {sketch} {edit} />{/snippet}
</Frame>

{#if dialog === 'mark'}
  <Sheet title={t.pickpocket.marks[scene.mark]} onclose={close}>
    <PictureChoice
      label={words.mark}
      options={MARKS}
      value={scene.mark}
      nameOf={(mark) => t.pickpocket.marks[mark]}
      onset={(mark) => edit({ mark })}
    >
      {#snippet picture(mark)}<span class="face">
          <Mark {mark} mood="carefree" gaze="turning" />
        </span>{/snippet}
    </PictureChoice>
  </Sheet>
{:else if dialog === 'pocket' && pocket && plan}
  <Sheet title={words.pocket({ number: index + 1 })} onclose={close}>
    <PocketSettings {pocket} {plan} {change} />
    {#snippet actions()}
      <Button
        label={words.removePocket}
        icon={Trash}
        once
        disabled={pocketCount.value <= pocketCount.least}
        onclick={() => (edit({ removePocket: index }), close())}
      />
    {/snippet}
  </Sheet>
{/if}

<style>
  .table {
    --rail: clamp(50px, 12cqmax, 110px);
    display: grid;
    grid-template: var(--rail) minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .rail {
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 3px;
    padding-right: 4px;
    background: var(--halftone), var(--night-light);
    box-shadow: 0 0 0 3px var(--ink);
  }
  button {
    display: grid;
    flex: 0 1 calc(var(--rail) * 0.8);
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    aspect-ratio: 1;
    border: var(--outline);
    border-radius: 50%;
    background: var(--paper-dark);
  }
  button:focus-visible {
    outline-color: var(--paper-light);
  }
  [aria-pressed='true'] {
    background: var(--caption);
    box-shadow: 0 0 0 3px var(--paper-light);
  }
  .more {
    border: 3px dashed var(--paper);
    background: none;
  }
  .mark {
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: var(--rail);
    margin: 0 auto auto 0;
    overflow: hidden;
    border: 0;
    border-radius: 0;
    background: var(--halftone), var(--caption);
    box-shadow: 0 0 0 3px var(--ink);
    outline-offset: -3px;
  }
  .face {
    position: absolute;
    inset: -18%;
  }
  @container board (aspect-ratio > 1.05) {
    .table {
      grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    }
    .rail {
      flex-flow: column wrap;
      padding: 0 0 4px;
    }
    button:not(.mark) {
      flex: none;
      width: max(44px, var(--rail) * 0.7);
    }
  }
</style>
