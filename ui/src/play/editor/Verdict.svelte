<!-- @component What the solver says of a draft. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Route from '@lucide/svelte/icons/route';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Appraisal } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { formatMessage, sentences, t } from '~/messages';
  import VerdictBar from '../blueprints/VerdictBar.svelte';

  const { appraisal, onshow }: { appraisal?: Appraisal; onshow: () => void } = $props();
  const { verdicts, showHow } = t.editors;

  const stars = $derived(appraisal?.is === 'winnable' ? appraisal.stars : undefined);
  const Icon = $derived(appraisal ? TriangleAlert : Hourglass);
  const text = $derived.by(() => {
    if (!appraisal) return verdicts.searching;
    if (appraisal.is === 'flawed') return formatMessage(appraisal.why);
    return sentences(verdicts[appraisal.is], ...appraisal.remarks.map((remark) => formatMessage(remark)));
  });
</script>

<VerdictBar {text} isGood={stars !== undefined} isBad={appraisal !== undefined && !stars}>
  {#snippet lead()}
    {#if stars}<Stars {stars} size={16} />{:else}<Icon
        size="1.5em"
        strokeWidth={2.6}
        aria-hidden="true"
      />{/if}
  {/snippet}
  {#if stars}<Button label={showHow} icon={Route} compact onclick={onshow} />{/if}
</VerdictBar>
