<!-- @component What the solver says of the draft, with the one thing to do about it. -->
<script lang="ts">
  import ClipboardCheck from '@lucide/svelte/icons/clipboard-check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Route from '@lucide/svelte/icons/route';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { HeistDraftView } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { formatMessage, sentences, t } from '~/messages';
  import { secondsOf } from '../time';
  import type { Prover } from './prover.svelte';
  import Report from './Report.svelte';

  const { prover, draft, onshow }: { prover: Prover; draft: HeistDraftView; onshow: () => void } = $props();
  const { verdicts, report, stopSearch, searchAgain, showHow } = t.heist.editor;

  let showsReport = $state(false);

  const problem = $derived(draft.problems.at(0));
  const proof = $derived(problem ? undefined : prover.proof);
  const isBad = $derived(problem !== undefined || proof?.is === 'impossible');
  const isGood = $derived(proof?.is === 'winnable');
  const Icon = $derived(isBad ? TriangleAlert : Hourglass);
  const stars = $derived(prover.appraisal?.naiveStars ?? null);
  const text = $derived.by(() => {
    if (proof?.is === 'winnable')
      return sentences(
        verdicts.winnable({ time: secondsOf(proof.ticks), needsCoin: proof.needsCoin === true }),
        !proof.allLoot && verdicts.leavesLoot,
        stars !== null && verdicts.bot({ stars }),
      );
    return problem ? formatMessage(problem.text) : verdicts[proof?.is ?? 'searching'];
  });
</script>

<div class={{ isBad, isGood }}>
  {#if isGood}
    <Button label={report.title} icon={ClipboardCheck} compact onclick={() => (showsReport = true)} />
  {:else}
    <Icon size="1.5em" strokeWidth={2.6} aria-hidden="true" />
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <p role="status" tabindex="0">{text}</p>
  {#if isGood}
    <Button label={showHow} icon={Route} compact onclick={onshow} />
  {:else if proof?.is === 'cancelled'}
    <Button label={searchAgain} icon={RotateCcw} compact onclick={() => prover.retry()} />
  {:else if !proof && !problem}
    <Button label={stopSearch} icon={X} compact onclick={() => prover.cancel()} />
  {/if}
</div>

{#if showsReport && proof?.is === 'winnable'}
  <Report {prover} {proof} hasCoins={draft.coins > 0} onclose={() => (showsReport = false)} />
{/if}

<style>
  /* Of one height whatever it says, so that the map never moves under a finger. */
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    height: max(var(--touch) + 12px, 3em);
    font-size: min(1rem, 5.5vmin);
    padding: 0 7px 2px 8px;
    border-bottom: var(--outline);
    background: var(--paper);
    color: var(--ink);
  }
  .isGood {
    background: var(--teal-light);
  }
  .isBad {
    background: var(--red-dark);
    color: white;
  }
  p {
    max-height: 100%;
    overflow-y: auto;
    font-size: 0.92em;
    font-weight: 700;
    line-height: 1.2;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    div {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
      justify-items: center;
      height: auto;
      padding: 8px 6px;
      border-right: var(--outline);
      border-bottom: 0;
      text-align: center;
      overflow-wrap: anywhere;
    }
  }
</style>
