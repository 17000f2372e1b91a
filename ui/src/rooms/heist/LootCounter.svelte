<!-- @component For the top bar: how many of the prizes are taken, and how many of the gems. -->
<script lang="ts">
  import type { HeistCell, HeistScene, HeistView } from '~/bindings';
  import { t } from '~/messages';
  import { stageInPlay } from '~/play/stage';
  import Goods from '~/shared/jobs/Goods.svelte';
  import Gem from './art/Gem.svelte';
  import Ink from './art/Ink.svelte';
  import { tileAt } from './plan';

  const { scene, view }: { scene: HeistScene; view: HeistView } = $props();
  const stage = stageInPlay();

  const KINDS = ['prize', 'gem'] as const;
</script>

{#if scene.loot.length > 0}
  <span class="loot">
    {#each KINDS as kind (kind)}
      {const isOfKind = (cell: HeistCell) => tileAt(scene.tiles, cell) === kind}
      {const total = $derived(scene.loot.filter(isOfKind).length)}
      {const taken = $derived(view.taken.filter(isOfKind).length)}
      {#if total > 0}
        <span class={['count', { isComplete: taken === total }]} title={t.heist.loot[kind]}>
          {#key taken}
            <span class={['picture', kind, { isStarted: taken > 0 }]}>
              {#if kind === 'prize'}
                <Ink><Goods goods={stage?.goods} prize={scene.look.prize} size={40} /></Ink>
              {:else}
                <Ink><g transform="scale(1.4)"><Gem /></g></Ink>
              {/if}
            </span>
          {/key}
          <span class="unseen">{t.heist.loot[kind]}</span>
          <b>{taken}/{total}</b>
        </span>
      {/if}
    {/each}
  </span>
{/if}

<style>
  .loot {
    display: flex;
    gap: 0.3em;
    padding: 3px 7px;
    border: 2px solid var(--ink);
    border-radius: 6px;
    background: var(--night-dark);
    font-size: min(1rem, 5vw);
    font-variant-numeric: tabular-nums;
  }
  .count {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.15em;
  }
  .isComplete {
    color: var(--caption);
  }
  .picture {
    position: relative;
    width: 1.3em;
    height: 1.3em;
  }
  /* Some prizes are as dark as the bar. */
  .prize {
    border-radius: 4px;
    background: var(--paper);
  }
  .isStarted {
    animation: bag 500ms ease-out;
  }
  @keyframes bag {
    30% {
      rotate: -12deg;
      scale: 1.8;
    }
  }
</style>
