<!-- @component Saves a draft soon after each change and on every way out, and shows how that went. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import type { Alias } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { later } from '~/kit/later';
  import { notices } from '~/kit/notices.svelte';
  import { t } from '~/messages';
  import { call, messageOf } from '~/platform';
  import { navigation } from '~/shell/navigation.svelte';
  import { player } from '~/shell/player.svelte';
  import { cue } from '~/sound';
  import Poster from '../Poster.svelte';
  import { savePoster } from '../poster';
  import { sounds } from '../sounds';
  import type { Draft } from './draft.svelte';
  import { Keeper, isSame } from './keeper';

  interface Props {
    draft: Draft;
    profile: string | null;
    /** What the draft began as. */
    start: Alias;
    isNew: boolean;
  }

  const QUIET_MS = 1200;

  const { draft, profile, start, isNew }: Props = $props();
  const text = t.alias.creator;
  const keeper = untrack(() => new Keeper(profile, isNew ? undefined : start));
  const alias = $derived({ ...draft.art, name: draft.name.trim() || start.name });
  /** The alias that waits to be saved. Not state, which a teardown would read as it was a change ago. */
  let pending: Alias | undefined;
  let isTouched = false;
  let isLeaving = false;
  let isRevealed = $state(false);
  let failure = $state<string>();

  async function flush() {
    const due = pending;
    pending = undefined;
    if (due) await keeper.save(due);
  }

  async function leaving(work: () => Promise<void>) {
    if (isLeaving) return;
    [isLeaving, pending] = [true, undefined];
    await work().catch((error: unknown) => (failure = messageOf(error)));
    isLeaving = false;
  }

  /** A new alias that was only looked at is not kept. */
  function leave() {
    return leaving(async () => {
      if (isTouched) await keeper.save(alias);
      const original = start;
      if (!isNew && !isSame(alias, original)) {
        notices.undoable(text.saved, () => keeper.save(original));
      }
      navigation.leave();
    });
  }

  export function finish(): Promise<void> {
    if (!isNew) return leave();
    return leaving(async () => {
      await call('alias.switch', await keeper.save(alias));
      await player.refresh();
      isRevealed = true;
      cue(sounds.stamp);
    });
  }

  $effect(() => {
    isTouched ||= !isSame(alias, start);
    if (!isTouched) return;
    pending = alias;
    return later(QUIET_MS, flush);
  });
  $effect(() => navigation.onBack(leave));
  $effect(() => flush);
</script>

<svelte:document onvisibilitychange={flush} />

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
      <Button label={text.begin} tone="gold" autofocus onclick={() => navigation.go({ room: 'hideout' })} />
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
