<!-- @component What the solver says of a job's draft, and the way to the stage that is at fault. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Search from '@lucide/svelte/icons/search';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { StageAt } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { formatMessage, t } from '~/messages';
  import VerdictBar from '~/play/blueprints/VerdictBar.svelte';
  import type { Checker } from './checker.svelte';

  const { checker, onshow }: { checker: Checker; onshow: (at: StageAt) => void } = $props();
  const words = t.maker.verdict;

  const { proof, finding } = $derived(checker);
  const at = $derived(finding && finding.stage !== null && { route: finding.route, stage: finding.stage });
  const Icon = $derived(finding ? TriangleAlert : proof ? BadgeCheck : Hourglass);
</script>

<!-- To have too few stages is how every job begins, so that is not shown in red. -->
<VerdictBar
  text={finding ? formatMessage(finding.text) : proof ? words.winnable : words.checking}
  isGood={proof?.is === 'winnable'}
  isBad={!!at && proof?.is === 'flawed'}
>
  {#snippet lead()}<Icon size="1.5em" strokeWidth={2.6} aria-hidden="true" />{/snippet}
  {#if at}<Button label={words.show} icon={Search} compact onclick={() => onshow(at)} />{/if}
</VerdictBar>
