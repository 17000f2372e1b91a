<!-- @component A counted level's proof, to walk through step by step on its figure. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import type { ForgeryProof } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Slider from '~/kit/Slider.svelte';
  import { formatMessage, t } from '~/messages';
  import { eachCell } from '../model/grid';
  import Cutaway from './Cutaway.svelte';
  import Spotlight from './Spotlight.svelte';
  import { focusOf, standingsAt, type Standing } from './walk';

  const { proof, onclose }: { proof: ForgeryProof; onclose: () => void } = $props();
  const { figure, given, steps, lines } = $derived(proof);
  const text = t.forgery.proof;

  let number = $state(0);
  const end = $derived(steps.length + 1);
  const step = $derived(steps[number - 1]);
  const standingOf = $derived(standingsAt(proof, number));
  const focus = $derived(step && focusOf(step.place, figure.size));

  /** The step's line laid flat, with its count. */
  const row = $derived.by(() => {
    const place = step?.place;
    if (place?.is !== 'line' || !focus) return undefined;
    const cells: Standing[] = [];
    eachCell(focus, (...cell) => cells.push(standingOf(...cell)));
    return {
      cells,
      clue: lines.find(({ wall, at }) => wall === place.wall && `${at}` === `${place.at}`)?.clue,
    };
  });
</script>

<Dialog title={text.title} {onclose} wide>
  <div class="walk">
    <Spotlight><Cutaway {figure} {standingOf} {focus} ringed={number === 0 ? given : []} /></Spotlight>
    <div class="words">
      <div class="line" aria-hidden="true">
        {#if row?.clue?.is === 'count'}
          <b class="title">{row.clue.blocks}</b>
          {#if row.clue.blocks > 1}<small>{text.pieces({ isSplit: row.clue.split })}</small>{/if}
        {/if}
        {#each row?.cells ?? [] as standing, index (index)}
          <span class={standing}>
            {#if standing === 'chisel'}<X
                strokeWidth={4}
              />{:else if standing === 'keep' || standing === 'kept'}<Check strokeWidth={4} />{/if}
          </span>
        {/each}
      </div>
      <p role="status">
        {#if step}
          {formatMessage(step.why)}
          <b>
            {text[step.move.deed.is === 'chisel' ? 'chisel' : 'keep']({ blocks: step.move.cells.length })}
          </b>
        {:else}
          {number === 0 ? text.start({ cells: given.length }) : text.end}
        {/if}
      </p>
    </div>
  </div>
  {#snippet actions()}
    <Button
      label={text.previous}
      icon={ChevronLeft}
      compact
      onclick={() => (number = Math.max(number - 1, 0))}
    />
    <Slider
      label={text.step}
      min={0}
      max={end}
      shown={text.which({ step: Math.min(number, steps.length), of: steps.length })}
      bind:value={number}
    />
    <Button
      label={text.next}
      icon={ChevronRight}
      tone="gold"
      compact
      autofocus
      onclick={() => (number = Math.min(number + 1, end))}
    />
  {/snippet}
</Dialog>

<style>
  .walk {
    --picture: min(28rem, 40vh);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 2.4rem;
  }
  .line b {
    margin-right: 4px;
    font-size: 2rem;
  }
  small {
    flex: none;
    width: 4em;
    font-size: 0.75rem;
    line-height: 1;
  }
  span {
    display: grid;
    flex: 0 1 2rem;
    min-width: 0;
    aspect-ratio: 1;
    border: 2px solid var(--ink);
    background: #b4b2c2;
    color: white;
  }
  span :global(svg) {
    width: 100%;
    height: 100%;
  }
  .gone {
    border: 2px dotted var(--faded-ink);
    background: none;
  }
  .kept {
    background: var(--paper-light);
    color: var(--ink);
  }
  .keep {
    background: var(--caption);
    color: var(--ink);
  }
  .chisel {
    background: var(--red);
  }
  /* Room for the longest reason, so that the buttons stay under the finger. */
  p {
    min-height: 5.4em;
  }
  @media (orientation: landscape) {
    .walk {
      --picture: min(24rem, 44vh);
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
