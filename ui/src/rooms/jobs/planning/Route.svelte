<!-- @component One approach: its card, its stages' snapshots, and string from each stage to the one that needs it. -->
<script lang="ts">
  import type { PlannedRoute } from '~/bindings';
  import { localise, t } from '~/messages';
  import Photo from './Photo.svelte';
  import Pin from './Pin.svelte';
  import Strings from './Strings.svelte';

  const { route, isChosen, onchoose }: { route: PlannedRoute; isChosen: boolean; onchoose: () => void } =
    $props();
  const { approach, stages, handovers } = $derived(route);
</script>

<button
  class={{ isChosen }}
  aria-pressed={approach ? isChosen : undefined}
  disabled={!approach}
  onclick={onchoose}
>
  {#if approach}
    <span class="card">
      <Pin />
      <bdi class="title">{localise(approach.title)}</bdi>
      <span>{localise(approach.text)}</span>
      {#if isChosen}<span class="title stamp" aria-hidden="true">{t.jobs.planning.stamp}</span>{/if}
    </span>
  {/if}
  <span class="photos" style:--stages={stages.length}>
    {#each stages as stage, index (index)}<Photo {stage} number={index + 1} />{/each}
  </span>
  {#if handovers.length > 0}
    <Strings {handovers} columns={stages.length} />
  {/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 12px 4px 8px;
    border: 3px dashed transparent;
    border-radius: 14px;
    background: none;
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  .isChosen:enabled {
    border-color: var(--paper-light);
    background: #f8dc7255;
  }
  .card {
    position: relative;
    display: grid;
    margin: 0 6px 14px;
    padding: 5px 10px 6px;
    border: 2px solid var(--ink);
    background: var(--paper);
    box-shadow: 2px 3px 0 var(--ink);
    font-size: 0.85rem;
    line-height: 1.15;
    text-align: start;
    rotate: -0.8deg;
  }
  .isChosen .card {
    background: var(--caption);
  }
  bdi {
    margin-bottom: 2px;
    padding-right: 4em;
    border-bottom: 2px solid var(--red);
    font-size: 1.35rem;
  }
  .stamp {
    position: absolute;
    top: -8px;
    right: -4px;
    padding: 1px 8px;
    border: 5px double;
    background: var(--paper-light);
    color: var(--teal-dark);
    font-size: min(1.1rem, 24px);
    rotate: 8deg;
    animation: stamp 180ms cubic-bezier(0.6, 0, 1, 1);
  }
  .photos {
    z-index: 1;
    display: grid;
    grid-template-columns: repeat(var(--stages), minmax(0, 1fr));
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.5;
    }
  }
</style>
