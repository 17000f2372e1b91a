<!-- @component The hideout's way straight into the story, until it is told. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { JobCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { routeTo } from '~/shared/jobs/offers';

  const { campaign }: { campaign: JobCard[] } = $props();
  const next = $derived(campaign.find((card) => !card.stars[0]));
</script>

{#if next?.offer}
  {const { offer, title, stagesWon } = $derived(next)}
  {const fresh = $derived(next === campaign[0] ? t.jobs.firstJob : t.jobs.nextJobIs({ title }))}
  <Button
    label={stagesWon ? t.shell.hideout.carryOn({ title }) : fresh}
    icon={Play}
    tone="gold"
    onclick={async () => offer && navigation.go(await routeTo(offer))}
  />
{/if}
