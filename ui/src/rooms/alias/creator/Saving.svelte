<!-- @component Saves a draft twice a second while it changes, and on every way out, and shows how that went. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { tick, untrack } from 'svelte';
  import type { Alias } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices, type Notice } from '~/kit/notices.svelte';
  import { localise, t } from '~/messages';
  import { call, messageOf, onSuspend } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { player } from '~/state/player.svelte';
  import { cue } from '~/sound';
  import type { Pen } from '../ink/pen.svelte';
  import Poster from '~/shared/Poster.svelte';
  import { savePoster } from '~/shared/poster';
  import { sounds } from '../sounds';
  import type { Draft } from './draft.svelte';
  import { Autosave, isSame } from './autosave';

  interface Props {
    draft: Draft;
    pen: Pen;
    profile: string | null;
    /** What the draft began as. */
    start: Alias;
    isNew: boolean;
    /** Whether it would be one more in the line-up, and not the face of a player who is there already. */
    isExtra: boolean;
  }

  const SAVE_EVERY_MS = 500;

  const { draft, pen, profile, start, isNew, isExtra }: Props = $props();
  const text = t.alias.creator;
  const autosave = untrack(() => new Autosave(profile, isNew ? undefined : start));
  const alias = $derived({ ...draft.art, name: draft.name.trim() || start.name });
  /** Not state, which a teardown would read as it was a change ago. */
  let latest = untrack(() => start);
  let timer: number | undefined;
  let wasSaved = true;
  let isTouched = false;
  let isLeaving = false;
  /** Whether the player has said "That's me", or has been told what became of the draft. */
  let isSettled = false;
  let isRevealed = $state(false);
  let failure = $state<string>();

  /** The line under the pen is saved too, however long it takes to draw. */
  async function flush() {
    const wet = pen.strokes();
    isTouched ||= wet.length > 0;
    if (isTouched) await autosave.save(wet.length > 0 ? { ...latest, ink: [...latest.ink, ...wet] } : latest);
  }

  /** A change does not put off a save that is due, and a slow save is not queued behind. */
  function saveSoon() {
    timer ??= window.setTimeout(async () => {
      const [saving, wasDrawing] = [latest, pen.isDown];
      try {
        await flush();
        wasSaved = true;
      } catch (error) {
        if (wasSaved) notices.fail(error);
        wasSaved = false;
      }
      timer = undefined;
      if (latest !== saving || wasDrawing || pen.isDown) saveSoon();
    }, SAVE_EVERY_MS);
  }

  async function leaving(work: () => Promise<void>) {
    if (isLeaving) return;
    isLeaving = true;
    await work().catch((error: unknown) => (failure = messageOf(error)));
    isLeaving = false;
  }

  async function discard(): Promise<Notice | undefined> {
    const discarded = await autosave.discard();
    if (!discarded) return undefined;
    const run = () => call('alias.restore', discarded).then(() => player.refresh());
    return { text: text.discarded({ name: localise(latest.name) }), action: { label: text.keep, run } };
  }

  /** A first face that was left for a backup must not stand between the player and their own aliases. */
  async function makeWay(): Promise<Notice | undefined> {
    const cards = (await call('alias.roster')).filter(({ deleted, portrait }) => portrait && !deleted);
    return cards.length > 1 && cards.some(({ current, stars }) => current && stars === 0)
      ? discard()
      : undefined;
  }

  /** An extra alias joins the line-up only by "That's me". Work on one that does not can be brought back. */
  async function settle(): Promise<Notice | undefined> {
    if (isSettled || !isNew || !isTouched) return undefined;
    const worn = { text: profile ? text.saved : t.alias.profiles.switched({ name: localise(latest.name) }) };
    const notice = isExtra ? await discard() : worn;
    isSettled = true;
    const { sheet } = exchange;
    if (sheet?.is === 'backup' && !isExtra && !profile) exchange.sheet = { ...sheet, onmerged: makeWay };
    return notice;
  }

  function leave() {
    return leaving(async () => {
      pen.up();
      await tick();
      await flush();
      const notice = await settle();
      await player.refresh();
      if (notice) notices.show(notice);
      else if (!isNew && !isSame(alias, start)) notices.undoable(text.saved, () => autosave.undo());
      navigation.leave();
    });
  }

  /** For the ways out that do not ask, such as a file that opens another room. */
  async function close() {
    try {
      await flush();
    } finally {
      const notice = await settle();
      if (notice) notices.show(notice);
      await player.refresh();
    }
  }

  export function finish(): Promise<void> {
    if (!isNew) return leave();
    return leaving(async () => {
      await call('alias.switch', await autosave.save(alias));
      isSettled = isTouched = true;
      await player.refresh();
      isRevealed = true;
      cue(sounds.stamp);
    });
  }

  $effect(() => {
    // Leafing through ready-made faces makes no alias.
    isTouched ||= isNew ? draft.hasHandiwork : !isSame(alias, start);
    latest = alias;
    if (isTouched || pen.isDown) saveSoon();
  });
  // An Undo that is still on offer from the last sitting would write under this one.
  $effect(() => notices.dismiss());
  $effect(() => onSuspend(flush));
  $effect(() => navigation.onBack(leave));
  $effect(() => () => {
    clearTimeout(timer);
    void close();
    pen.cancel();
  });
</script>

<svelte:document onvisibilitychange={flush} />
<!-- Closing the window takes the focus first. That ends every gesture, and would take the line back. -->
<svelte:window onblurcapture={(event) => event.target === window && pen.up()} />

{#if isRevealed}
  {const { name, portrait } = $derived(player.current)}
  <Dialog title={text.revealed} tone="gold" onclose={() => (isRevealed = false)}>
    <div class="reveal"><Poster {name} {portrait} /></div>
    {#snippet actions()}
      <Button
        label={t.alias.poster.save}
        icon={Download}
        compact
        onclick={() => savePoster({ name, portrait })}
      />
      {#if navigation.route.view === 'invited'}
        <Button label={text.resume} tone="gold" autofocus onclick={() => navigation.leave()} />
      {:else}
        <Button label={text.begin} tone="gold" autofocus onclick={() => navigation.go({ room: 'hideout' })} />
      {/if}
    {/snippet}
  </Dialog>
{:else if failure}
  <Dialog title={text.unsaved} tone="red" onclose={() => (failure = undefined)}>
    <p>{failure}</p>
    {#snippet actions()}
      <Button label={text.leave} tone="red" onclick={() => navigation.leave()} />
      <Button label={text.stay} tone="gold" onclick={() => (failure = undefined)} />
    {/snippet}
  </Dialog>
{/if}

<style>
  .reveal {
    justify-self: center;
    width: min(94%, (100vh - 200px) * 5 / 7);
    rotate: -2deg;
    animation: slam 320ms cubic-bezier(0.5, 0, 0.6, 1.4);
  }
  @keyframes slam {
    from {
      opacity: 0;
      rotate: 9deg;
      scale: 1.7;
    }
  }
</style>
