<!-- @component A stage as a snapshot: its place, what is waiting there, and the task in pencil. -->
<script lang="ts">
  import type { StagePhoto } from '~/bindings';
  import { varietyName } from '~/play/manifest';
  import { placeOf, placeUrl } from '../art';
  import { taskOf } from '../task';
  import Pin from './Pin.svelte';
  import { subjectUrl } from './subjects';

  const {
    stage,
    number,
  }: { stage: Pick<StagePhoto, 'game' | 'variety' | 'place' | 'goods'>; number: number } = $props();
  const { game } = $derived(stage);
  const variety = $derived(stage.variety === 'plain' ? undefined : varietyName(game, stage.variety));
</script>

<span class="photo" style:rotate="{number % 2 ? -2.5 : 2}deg">
  <Pin />
  <span class="picture">
    <img class="place" src={placeUrl(placeOf(stage))} alt="" draggable="false" />
    <img src={subjectUrl(game)} alt="" draggable="false" />
    <span class="title number">{number}</span>
  </span>
  <span>{taskOf(stage)}</span>
  {#if variety}<span class="variety">{variety}</span>{/if}
</span>

<style>
  .photo {
    position: relative;
    display: block;
    margin: 0 4px;
    padding: 4px 4px 2px;
    border: 2px solid var(--ink);
    background: var(--paper-light);
    box-shadow: 2px 3px 0 var(--ink);
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }
  .picture {
    position: relative;
    display: block;
    margin-bottom: 2px;
    overflow: hidden;
    border: 2px solid var(--ink);
    aspect-ratio: 3 / 2;
  }
  img {
    position: absolute;
    inset: 6% 0 0;
    width: 100%;
    height: 94%;
    filter: drop-shadow(1.5px 0 0 var(--paper-light)) drop-shadow(-1.5px -1px 0 var(--paper-light));
  }
  .place {
    top: 0;
    height: 100%;
    object-fit: cover;
    filter: none;
  }
  .number {
    position: absolute;
    top: 0;
    left: 0;
    padding: 1px 4px;
    background: var(--ink);
    color: var(--paper-light);
    font-size: min(1rem, 18px);
  }
  .variety {
    display: block;
    background: var(--ink);
    color: var(--paper-light);
  }
</style>
