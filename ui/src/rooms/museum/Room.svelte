<script lang="ts">
  import Loaded from '~/kit/Loaded.svelte';
  import { call } from '~/platform';
  import { Arrangement } from './arrangement.svelte';
  import Museum from './Museum.svelte';
  import { Plan } from './plan';

  /** What is news stays so for the whole visit, though it is stored as seen at once. */
  const news: string[] = [];

  async function load() {
    const [treasures, plinths] = await Promise.all([call('museum.treasures'), call('museum.plinths')]);
    const unseen = treasures.filter(({ isNew }) => isNew).map(({ job }) => job);
    if (unseen.length > 0) void call('museum.see', unseen);
    news.push(...unseen);
    return { plan: new Plan(treasures.map((it) => ({ ...it, isNew: news.includes(it.job) }))), plinths };
  }
</script>

<Loaded isLive {load}>
  {#snippet children({ plan, plinths }, reload)}
    {const arrangement = $derived(new Arrangement(plinths, reload))}
    <Museum {plan} {arrangement} />
  {/snippet}
</Loaded>
