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
  import VerdictBar from '~/play/blueprints/VerdictBar.svelte';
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

<VerdictBar {text} {isGood} {isBad}>
  {#snippet lead()}
    {#if isGood}
      <Button label={report.title} icon={ClipboardCheck} compact onclick={() => (showsReport = true)} />
    {:else}
      <Icon size="1.5em" strokeWidth={2.6} aria-hidden="true" />
    {/if}
  {/snippet}
  {#if isGood}
    <Button label={showHow} icon={Route} compact onclick={onshow} />
  {:else if proof?.is === 'cancelled'}
    <Button label={searchAgain} icon={RotateCcw} compact onclick={() => prover.retry()} />
  {:else if !proof && !problem}
    <Button label={stopSearch} icon={X} compact onclick={() => prover.cancel()} />
  {/if}
</VerdictBar>

{#if showsReport && proof?.is === 'winnable'}
  <Report {prover} {proof} hasCoins={draft.coins > 0} onclose={() => (showsReport = false)} />
{/if}
