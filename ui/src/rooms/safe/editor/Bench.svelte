<!-- @component A lock with its back off: the wheels, the dial that cuts their notches, and what is in the room. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { SafeEdit, SafeLoot } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import Frame, { type Draft } from '~/play/editor/Frame.svelte';
  import type { Session } from '~/play/session.svelte';
  import { cue } from '~/sound';
  import Loot from '../art/Loot.svelte';
  import { brass, paintOf } from '../art/paints';
  import { touch } from '../sounds';
  import Cutter from './Cutter.svelte';
  import Night from './Night.svelte';
  import Offers from './Offers.svelte';
  import Rack from './Rack.svelte';
  import Shelf from './Shelf.svelte';
  import Tuning from './Tuning.svelte';

  const { session, draft }: { session: Session<'safeEditor'>; draft: Draft } = $props();
  const words = t.safeEditor;

  const NEXT_LOOT: Record<SafeLoot, SafeLoot> = {
    cash: 'pearls',
    pearls: 'bullion',
    bullion: 'diamond',
    diamond: 'crown',
    crown: 'cash',
  };

  let chosen = $state({ wheel: 0, notch: 0 });
  /** The number under the index, while a finger turns the dial. */
  let dialled = $state<number>();
  let showsOffers = $state(false);

  const sketch = $derived(session.view);
  const { room, patrol, wheelCount } = $derived(sketch);
  // An undo may take the chosen one away.
  const wheel = $derived(Math.min(chosen.wheel, sketch.wheels.length - 1));
  const cut = $derived(sketch.wheels[wheel] ?? []);
  const notch = $derived(Math.min(chosen.notch, cut.length - 1));
  const notches = $derived(cut.map((number, index) => (index === notch ? (dialled ?? number) : number)));
  const paint = $derived(paintOf(sketch.aid, room ? 'clues' : patrol ? 'patrol' : undefined));
  const offers = $derived(room?.offers[wheel] ?? []);

  const edit = (change: SafeEdit) => session.send(change);

  function choose(wheel: number, notch = 0) {
    cue(touch);
    chosen = { wheel, notch };
  }

  function addWheel() {
    chosen = { wheel: sketch.wheels.length, notch: 0 };
    void edit('addWheel');
  }

  function addFalseGate() {
    chosen = { wheel, notch: cut.length };
    void edit({ addFalseGate: wheel });
  }
</script>

<Frame {draft} {session}>
  <div class="bench" style:--door={paint.door} style:--body={paint.body} style:--brass={brass.light}>
    <div class="room">
      {#if room}<Shelf {room} {edit} />{:else if patrol}<Night {patrol} {edit} />{/if}
    </div>
    <div class="door">
      <div class="rack">
        <Rack
          wheels={sketch.wheels.map((other, index) => (index === wheel ? notches : other))}
          tolerance={sketch.tolerance.value}
          chosen={wheel}
          onchoose={choose}
        />
      </div>
      <div class="lock">
        <Cutter
          label={words.dial({ wheel: wheel + 1, notch: words.notch({ notch }) })}
          notches={cut}
          {notch}
          bind:dialled
          oncut={(number) => edit({ dial: { wheel, notch, number } })}
        />
        <button
          class="loot"
          aria-label={words.loot({ loot: sketch.loot })}
          onclick={() => (cue(touch), edit({ loot: NEXT_LOOT[sketch.loot] }))}
        >
          <svg viewBox="-95 -100 190 190" aria-hidden="true"><Loot loot={sketch.loot} /></svg>
        </button>
      </div>
      <div class="notches">
        {#each notches as number, index (index)}
          <button
            class={['paper', { isGate: index === 0 }]}
            aria-label={words.notch({ notch: index })}
            aria-pressed={index === notch}
            onclick={() => choose(wheel, index)}
          >
            <small>{index === 0 ? words.tabs.gate : words.tabs.false}</small><b>{number}</b>
          </button>
        {/each}
      </div>
    </div>
  </div>
  {#snippet tools()}
    <Button
      label={words.addWheel}
      aria-label={words.spoken.addWheel}
      icon={Plus}
      stacked
      disabled={wheelCount.value >= wheelCount.most}
      onclick={addWheel}
    />
    <Button
      label={words.addFalseGate}
      aria-label={words.spoken.addFalseGate}
      icon={Plus}
      stacked
      disabled={cut.length > sketch.mostFalseGates}
      onclick={addFalseGate}
    />
    {#if room}
      <Button
        label={words.addClue}
        aria-label={words.spoken.addClue}
        icon={Plus}
        stacked
        disabled={offers.length === 0}
        onclick={() => (showsOffers = true)}
      />
    {/if}
    <Button
      label={words.remove}
      aria-label={notch > 0 ? words.spoken.removeFalseGate : words.spoken.removeWheel}
      icon={Trash}
      stacked
      once
      disabled={notch === 0 && wheelCount.value <= wheelCount.least}
      onclick={() => edit(notch > 0 ? { removeFalseGate: { wheel, notch } } : { removeWheel: wheel })}
    />
  {/snippet}
  {#snippet tuning()}<Tuning {sketch} {edit} />{/snippet}
</Frame>

{#if showsOffers}
  <Offers {wheel} {offers} onpick={(clue) => edit({ addClue: clue })} onclose={() => (showsOffers = false)} />
{/if}

<style>
  .bench {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .room:has(:global(*)) {
    height: clamp(60px, 16cqh, 150px);
    border-bottom: var(--outline);
  }
  .door {
    display: grid;
    grid-template: 'rack rack' clamp(64px, 21cqh, 200px) 'lock notches' minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: 6px;
    padding: 1.8cqmin 2.6cqmin;
    border: 1.4cqmin solid var(--body);
    background:
      linear-gradient(125deg, #0000 30%, #ffffff1c 0 43%, #0000 0 46%, #ffffff1c 0 49%, #0000 0), var(--door);
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  .rack {
    grid-area: rack;
  }
  .lock {
    position: relative;
    container-type: size;
    display: grid;
    grid-area: lock;
    place-items: center;
  }
  .loot {
    position: absolute;
    bottom: 0;
    left: -4px;
    width: max(44px, 22cqmin);
    aspect-ratio: 1;
  }
  .loot svg {
    display: block;
  }
  .notches {
    display: grid;
    grid-area: notches;
    grid-auto-rows: minmax(44px, calc(var(--touch) * 1.2));
    align-content: center;
    gap: 3px;
  }
  .notches button {
    display: grid;
    place-content: center;
    min-width: calc(var(--touch) * 1.1);
    border-radius: 6px;
    background: var(--paper-dark);
    box-shadow: none;
    font-size: calc(var(--touch) * 0.42);
    line-height: 1;
  }
  small {
    font-size: 0.6em;
    font-weight: 700;
  }
  .notches .isGate {
    background: var(--brass);
  }
  .notches [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--paper-light);
    rotate: -4deg;
    translate: -5px;
  }
  @container board (aspect-ratio > 1.25) {
    .door {
      grid-template: 'rack lock notches' minmax(0, 1fr) / 30% minmax(0, 1fr) auto;
    }
  }
</style>
