<!-- @component A comic panel in which the thieves ride off with the prize. It lasts for `--length`. -->
<script lang="ts">
  import type { HeistScene, HeistView } from '~/bindings';
  import { t } from '~/messages';
  import { player } from '~/state/player.svelte';
  import Ink from '../art/Ink.svelte';
  import Partner from '../art/Partner.svelte';
  import Thief from '../art/Thief.svelte';
  import { tileAt } from '../plan';

  const { scene, view }: { scene: HeistScene; view: HeistView } = $props();
  const { setting, prize } = $derived(scene.look);

  /** Each setting has a backdrop and a ride, which hides the riders from the waist down. */
  const pictures = import.meta.glob<string>('./*/*.svg', { eager: true, import: 'default' });
  const SIZE = { columns: 8, rows: 5 };

  const hasPrize = $derived(scene.loot.some((cell) => tileAt(scene.tiles, cell) === 'prize'));
</script>

<div class="paper panel">
  <img class="backdrop" src={pictures[`./backdrops/${setting}.svg`]} alt="" />
  <div class="ride">
    <Ink size={SIZE}>
      {#if view.pair}<g transform="translate(118 126) scale(1.6)"><Partner haul={view.haul} /></g>{/if}
      <g transform="translate({view.pair ? 176 : 160} 124) scale(1.65)">
        <Thief portrait={player.current.portrait} haul={view.haul} aloft={hasPrize ? prize : undefined} />
      </g>
    </Ink>
    <img src={pictures[`./rides/${setting}.svg`]} alt="" />
  </div>
  <span class="title inked">{t.heist.getaway[setting]}</span>
</div>

<style>
  .panel {
    position: relative;
    width: min(92cqw, 135cqh, 40rem);
    aspect-ratio: 8 / 5;
    container-type: inline-size;
    overflow: clip;
    outline: 4px solid var(--paper-light);
    background: var(--night);
    box-shadow: 9px 9px 0 var(--ink);
    rotate: -3deg;
    animation: slam 260ms ease-out;
  }
  img,
  .ride {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  /* It is a quarter wider than the panel, to slide past. */
  .backdrop {
    width: 125%;
    animation: pass var(--length) linear both;
  }
  .ride {
    animation: dash var(--length) linear;
  }
  span {
    position: absolute;
    top: 5%;
    left: 4%;
    width: min-content;
    color: var(--caption);
    font-size: 9cqw;
    rotate: -8deg;
  }
  @keyframes slam {
    from,
    35% {
      opacity: 0;
      scale: 1.2;
    }
  }
  @keyframes pass {
    to {
      translate: -20%;
    }
  }
  @keyframes dash {
    from {
      translate: -85%;
      animation-timing-function: ease-out;
    }
    28% {
      translate: 0;
      rotate: -3deg;
    }
    55% {
      translate: 4% 1%;
      rotate: 1deg;
    }
    84% {
      translate: 7%;
      rotate: -3deg;
      animation-timing-function: ease-in;
    }
    to {
      translate: 95%;
    }
  }
</style>
