<!-- @component The scenery that a visit shows. What is new drops into place, and the dark of the last visit lifts. -->
<script lang="ts">
  import { drawing, placeAt } from './art';
  import type { Plan, Scenery } from './plan';

  const { scenery, plan }: { scenery: Scenery[]; plan: Plan } = $props();
</script>

{#each scenery as thing (thing)}
  {const { url, box } = $derived(drawing(thing.art))}
  {#if plan.shows(thing)}
    <img src={url} alt="" style={placeAt(box)} class={{ isNew: plan.hasChanged(thing) }} />
  {:else if plan.hasChanged(thing)}
    <!-- Not an image, which a saved picture would copy. -->
    <span style={placeAt(box)} style:background-image={`url("${url}")`}></span>
  {/if}
{/each}

<style>
  img,
  span {
    pointer-events: none;
  }
  .isNew {
    animation: drop 500ms 700ms cubic-bezier(0.2, 1.5, 0.5, 1) backwards;
  }
  span {
    background-size: 100% 100%;
    animation: lift 600ms 400ms both;
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -24px;
    }
  }
  @keyframes lift {
    to {
      visibility: hidden;
      opacity: 0;
    }
  }
</style>
