<!-- @component A comic panel that is the door to a room. -->
<script lang="ts">
  import type { GameProgress } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';

  const {
    room,
    cover,
    progress,
  }: { cover: string; room: keyof typeof t.shell.rooms; progress?: GameProgress } = $props();
  const { name, line } = $derived(t.shell.rooms[room]);
</script>

<button onclick={() => navigation.go({ room })}>
  <span class="art">
    <img src={cover} alt="" draggable="false" />
    <span class="title inked name">{name}</span>
    {#if progress?.stars}
      <span class="score">
        <span aria-hidden="true"><Stars stars={[true]} size={17} /> {progress.stars}</span>
        <span class="unseen">{t.shell.stars({ won: progress.stars, of: progress.levels * 3 })}</span>
      </span>
    {/if}
  </span>
  <span class="line">{line}</span>
</button>

<style>
  button {
    display: grid;
    grid-template: minmax(min(8.2rem, 42vmin), 1fr) auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    border: 4px solid var(--ink);
    background: var(--ink);
    text-align: start;
    transition: scale 80ms;
  }
  button:active {
    scale: 0.97;
  }
  .art {
    position: relative;
    overflow: hidden;
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    transition: scale 200ms;
  }
  @media (hover: hover) {
    button:hover img {
      scale: 1.06;
    }
  }
  .name {
    position: absolute;
    bottom: 5px;
    left: 9px;
    color: var(--paper-light);
    font-size: clamp(1.7rem, 4.6vmin, 2.6rem);
    rotate: -3deg;
  }
  .score {
    position: absolute;
    top: 0;
    right: 0;
    padding: 1px 7px 2px;
    border: solid var(--ink);
    border-width: 0 0 3px 3px;
    background: var(--paper-light);
    font-weight: 700;
  }
  .line {
    padding: 3px 8px 4px;
    border-top: var(--outline);
    background: var(--caption);
    font-size: clamp(0.85rem, 2vmin, 1rem);
    font-weight: 700;
    line-height: 1.2;
  }
</style>
