<!-- @component All that the solver knows of a draft that can be won. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import Bot from '@lucide/svelte/icons/bot';
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import type { LucideIcon } from '@lucide/svelte';
  import type { HeistAppraisal, HeistNeed, HeistProof } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { sentences, t } from '~/messages';
  import { secondsOf } from '../time';
  import type { Prover } from './prover.svelte';

  interface Props {
    prover: Prover;
    proof: HeistProof & { is: 'winnable' };
    hasCoins: boolean;
    onclose: () => void;
  }

  const { prover, proof, hasCoins, onclose }: Props = $props();
  const { report, verdicts, settings, stopSearch, searchAgain } = t.heist.editor;

  type Finding = [LucideIcon, string];

  function ofNeed({ mechanic, isNeeded }: HeistNeed): Finding {
    const what = report.mechanics[mechanic];
    if (isNeeded === null) return [CircleHelp, report.mayNeed({ what })];
    return isNeeded ? [Puzzle, report.needs({ what })] : [CircleMinus, report.spares({ what })];
  }

  function ofAppraisal({ needs, naiveStars: stars }: HeistAppraisal): Finding[] {
    return [
      ...needs.map(ofNeed),
      [Bot, sentences(report.bot, stars === null ? report.botUnknown : report.botEarns({ stars }))],
    ];
  }

  const findings: Finding[] = $derived.by(() => {
    const { appraisal } = prover;
    const win = report.win({ time: secondsOf(proof.ticks), par: secondsOf(proof.par) });
    const found: Finding[] = [[BadgeCheck, sentences(win, !proof.allLoot && verdicts.leavesLoot)]];
    if (hasCoins) found.push(ofNeed({ mechanic: 'coin', isNeeded: proof.needsCoin }));
    if (appraisal) return [...found, ...ofAppraisal(appraisal)];
    return [...found, [Hourglass, appraisal === null ? verdicts.cancelled : verdicts.searching]];
  });
</script>

<Dialog title={report.title} {onclose}>
  <ul aria-live="polite">
    {#each findings as [Icon, text] (text)}
      <li><Icon size="1.5em" strokeWidth={2.4} aria-hidden="true" />{text}</li>
    {/each}
  </ul>
  {#snippet actions()}
    {#if prover.appraisal === undefined}
      <Button label={stopSearch} onclick={() => prover.cancel()} />
    {:else if prover.appraisal === null}
      <Button label={searchAgain} onclick={() => prover.retry()} />
    {/if}
    <Button label={settings.done} tone="gold" onclick={onclose} />
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    gap: 12px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
  }
</style>
