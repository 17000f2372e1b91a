<!-- @component The last panel of a finished job: its stars, and how it stands against a rival. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Swords from '@lucide/svelte/icons/swords';
  import type { CaseFile, Stars as StarSet } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/shell/navigation.svelte';
  import News from '../rapsheet/News.svelte';

  const { attempt, file, stars }: { attempt: string; file: CaseFile; stars: StarSet } = $props();
  const heading = $derived.by(() => {
    if (!file.rival) return t.jobs.done;
    return (file.beatsRival ? t.jobs.beatRival : t.jobs.lostToRival)(file.rival.name);
  });

  async function again() {
    navigation.replace({ room: 'jobs', id: await call('jobs.again', attempt) });
  }
</script>

<section>
  <h2 class="inked">{heading}</h2>
  <ul class="paper">
    {#each t.jobs.goals as goal, index (goal)}
      <li><Stars stars={[stars[index] ?? false]} size={28} />{goal}</li>
    {/each}
  </ul>
  <News />
  <div class="row">
    <Button
      label={t.jobs.challenge}
      icon={Swords}
      onclick={() => exchange.share(call('jobs.challenge', attempt))}
    />
    <Button label={t.jobs.again} icon={RotateCcw} once onclick={again} />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    gap: 14px;
    height: 100%;
    padding: 16px 12px 18px;
    border: 4px solid var(--ink);
    background: repeating-conic-gradient(var(--caption) 0 9deg, var(--gold) 0 18deg);
  }
  h2 {
    color: var(--paper-light);
    font-size: 2.8rem;
    text-align: center;
    overflow-wrap: anywhere;
    rotate: -3deg;
  }
  ul {
    padding: 8px 16px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    font-weight: 700;
  }
</style>
