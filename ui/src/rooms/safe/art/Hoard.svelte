<!-- @component The inside of the safe: the prize in a blaze of light, among banknotes and coins. In a job it is alone. -->
<script lang="ts">
  import type { SafeLoot } from '~/bindings';
  import { stageInPlay } from '~/play/stage';
  import Goods from '~/shared/jobs/Goods.svelte';
  import Loot from './Loot.svelte';
  import { brass, steel } from './paints';
  import { band, sparkle, times } from './shapes';

  const { loot }: { loot: SafeLoot } = $props();
  const stage = stageInPlay();

  const RAYS = times(14)
    .map((ray) => band(1, 700, (ray * 360) / 14, ((ray + 0.5) * 360) / 14))
    .join('');
  const SHELVES = [164, 248, 332];
  const GLINTS = [sparkle(-84, -70, 15), sparkle(88, -52, 19), sparkle(58, -104, 11), sparkle(-100, 4, 10)];
</script>

{#snippet coins(x: number, y: number, count: number)}
  {#each times(count) as coin (coin)}
    <g transform="translate({x + ((coin * 7) % 5) - 2} {y - coin * 9})" stroke-width="3">
      <path d="M-19-11v7a19 6 0 0038 0v-7z" fill={brass.mid} />
      <ellipse cy="-11" rx="19" ry="6" fill="var(--caption)" />
    </g>
  {/each}
{/snippet}

{#snippet notes(x: number, y: number, count: number)}
  {#each times(count) as bundle (bundle)}
    <g transform="translate({x + (bundle % 2) * 7} {y - bundle * 19})" stroke-width="3.5">
      <rect x="-36" y="-19" width="72" height="19" rx="2" fill="#7fc4a0" />
      <path d="M-30-12h60M-30-7h60" stroke="#3f8a66" stroke-width="1.5" />
      <path d="M-9-19H9V0H-9z" fill="var(--paper-light)" stroke-width="2.5" />
    </g>
  {/each}
{/snippet}

<svg viewBox="-130 -125 260 300" aria-hidden="true">
  <path class="rays" d={RAYS} fill="var(--caption)" stroke="none" />
  <path d="M-900 80H900v900H-900z" fill="#3a2417" />
  {#each [80, ...SHELVES] as top (top)}<path d="M-900 {top}H900v14H-900z" fill={steel.mid} />{/each}
  {#if stage}
    <g class="prize"><Goods goods={stage.goods} prize={stage.prize} size={176} /></g>
  {:else}
    {#each [-1, 1] as side (side)}
      {@render notes(side * 170, 80, 3 + side)}
      {@render coins(side * 112, 80, 4 - side)}
      {@render coins(side * 236, 80, 6)}
    {/each}
    {#each SHELVES as top, shelf (top)}
      {#each times(13) as pile (pile)}
        {const isCoins = $derived((pile + shelf) % 2 === 1)}
        {@render (isCoins ? coins : notes)(
          (pile - 6) * 68,
          top,
          isCoins ? 3 + (pile % 3) : 3 - Number(pile % 3 === 1),
        )}
      {/each}
    {/each}
    <g class="prize"><Loot {loot} /></g>
  {/if}
  {#each GLINTS as glint, index (index)}
    <path class="glint" d={glint} style:animation-delay="{index * -230}ms" />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0 0 0 16%;
    width: 84%;
    height: 100%;
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 4;
  }
  .rays {
    animation: wheel 2.8s ease-out;
  }
  .prize {
    animation: hop 600ms 1.2s ease-in-out;
  }
  .glint {
    fill: #fff;
    stroke-width: 2.5;
    transform-box: fill-box;
    transform-origin: center;
    animation: twinkle 450ms ease-in-out 6 alternate;
  }
  @keyframes wheel {
    from {
      rotate: -40deg;
    }
  }
  @keyframes hop {
    45% {
      scale: 1.12;
      translate: 0 -20px;
    }
  }
  @keyframes twinkle {
    to {
      scale: 0.3;
    }
  }
</style>
