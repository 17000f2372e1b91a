<!-- @component The victory scene: the thieves ride off with the prize, behind the back of a puzzled guard. -->
<script lang="ts">
  import type { HeistScene, HeistView } from '~/bindings';
  import { t } from '~/messages';
  import Marks from '~/play/ending/Marks.svelte';
  import type { Reaction } from '~/play/ending/reaction.svelte';
  import Vignette from '~/play/ending/Vignette.svelte';
  import { player } from '~/state/player.svelte';
  import Guard from '../art/Guard.svelte';
  import Partner from '../art/Partner.svelte';
  import Thief from '../art/Thief.svelte';
  import { tileAt } from '../plan';

  const { scene, view, reaction }: { scene: HeistScene; view: HeistView; reaction: Reaction } = $props();
  const { setting, prize } = $derived(scene.look);

  /** Each setting has a backdrop and a ride, which hides the riders from the waist down. */
  const pictures = import.meta.glob<string>('./*/*.svg', { eager: true, import: 'default' });

  const hasPrize = $derived(scene.loot.some((cell) => tileAt(scene.tiles, cell) === 'prize'));
  const portrait = $derived(reaction.portrait ?? player.current.portrait);
</script>

<Vignette word={t.heist.getaway[setting]}>
  {#snippet backdrop()}<img src={pictures[`./backdrops/${setting}.svg`]} alt="" />{/snippet}
  <g class="ride" stroke-width="2">
    {#if view.pair}<g transform="translate(116 126) scale(1.6)"><Partner haul={view.haul} /></g>{/if}
    <g transform="translate({view.pair ? 176 : 160} 126) scale(1.85)">
      <g class="leap">
        <Thief {portrait} haul={view.haul} aloft={hasPrize ? prize : undefined} />
        <g transform="translate(-30 -42) scale(0.6)"><Marks mood={reaction.mood} /></g>
      </g>
    </g>
    <image href={pictures[`./rides/${setting}.svg`]} width="320" height="200" />
  </g>
  <g transform="translate(40 196) scale(2.5)">
    <g class="puzzled"><Guard degrees={180} {setting} mood="looking" /></g>
  </g>
</Vignette>

<style>
  /* It is a quarter wider than the box, to slide past. */
  img {
    position: absolute;
    width: 125%;
    height: 100%;
    object-fit: cover;
    object-position: bottom;
    animation: pass 2s ease-out;
    translate: -20%;
  }
  .ride {
    translate: 34px;
    transform-origin: 160px 190px;
    animation: dash 2s ease-in-out;
  }
  .leap {
    animation: leap 500ms 350ms backwards;
  }
  .puzzled {
    animation: pop-up 900ms 1s backwards;
  }
  @keyframes pass {
    from {
      translate: 0;
    }
  }
  @keyframes dash {
    from {
      translate: -380px;
      animation-timing-function: ease-out;
    }
    25%,
    40% {
      translate: 0;
      rotate: 0deg;
    }
    48% {
      translate: 0 4px;
      rotate: 2deg;
    }
    70% {
      rotate: -4deg;
    }
  }
  @keyframes leap {
    from {
      rotate: -50deg;
      translate: -40px -170px;
      animation-timing-function: ease-in;
    }
    80% {
      rotate: 0deg;
      translate: 0 6px;
    }
  }
  @keyframes pop-up {
    from {
      translate: 0 50px;
    }
    30% {
      translate: 0;
    }
    50%,
    85% {
      rotate: -7deg;
    }
    68% {
      rotate: 5deg;
    }
  }
</style>
