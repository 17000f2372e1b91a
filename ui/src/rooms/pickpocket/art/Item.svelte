<!-- @component An item, drawn to fill a circle of radius 46 round the origin. -->
<script lang="ts">
  import type { JobGoods, PickpocketItem } from '~/bindings';
  import { stageInPlay } from '~/play/stage';
  import Goods from '~/shared/jobs/Goods.svelte';

  const { item }: { item: PickpocketItem | JobGoods } = $props();
  const stage = stageInPlay();

  const around = (count: number) => Array.from({ length: count }, (_, index) => (index * 360) / count);
</script>

<g stroke="var(--ink)" stroke-width="4" stroke-linejoin="round" stroke-linecap="round" fill="var(--gold)">
  {#if item === 'wallet'}
    <g transform="rotate(-12)">
      <path d="M-26-16l3-22 42 5-2 20z" fill="#7fc4a0" />
      <path d="M-16-16l9-24 33 11-4 14z" fill="#b5e0bd" />
      <circle cx="7" cy="-25" r="4.5" fill="none" stroke-width="2" />
      <rect x="-36" y="-20" width="72" height="52" rx="10" fill="#b0642c" />
      <path d="M-34 18h68v4q0 8-8 8h-52q-8 0-8-8z" fill="#8a4a20" stroke="none" />
      <rect
        x="-29"
        y="-13"
        width="58"
        height="38"
        rx="5"
        fill="none"
        stroke="#f6d9a0"
        stroke-width="2"
        stroke-dasharray="4 5"
      />
      <path d="M40-4H20a10 10 0 000 20h20z" fill="#8a4a20" />
      <circle cx="22" cy="6" r="4.5" stroke-width="2.5" />
    </g>
  {:else if item === 'key'}
    <g transform="rotate(-40)">
      <path d="M-6-6h50v12h-3v20h-9V16h-6v10h-9V6H-6z" />
      <path d="M-6-10c4-24-22-30-26-12-19 2-19 42 0 44 4 18 30 12 26-12z" />
      <circle cx="-24" r="9" fill="var(--paper)" />
      <rect x="-7" y="-12" width="9" height="24" rx="4" fill="#f8d878" />
      <path d="M9-1h28M-24-19q5-6 10-1" fill="none" stroke="#fff6d6" stroke-width="3" />
    </g>
  {:else if item === 'watch'}
    <ellipse cy="-38" rx="11" ry="8" fill="none" stroke-width="8" />
    <ellipse cy="-38" rx="11" ry="8" fill="none" stroke="var(--gold)" stroke-width="3" />
    <rect x="-7" y="-37" width="14" height="10" rx="2" />
    <g transform="translate(0 8)">
      <circle r="37" />
      <circle r="28" fill="#fffaf0" stroke-width="3" />
      {#each around(12) as angle (angle)}
        <path d="M0-23v{angle % 90 ? 2 : 5}" transform="rotate({angle})" stroke-width="2.5" />
      {/each}
      <path d="M-11-8L0 0l14-14" fill="none" />
      <circle r="3.5" stroke-width="2" />
      <path d="M-31-10a33 33 0 0117-19" fill="none" stroke="#fff6d6" stroke-width="3" />
    </g>
  {:else if item === 'pearls'}
    {#each around(11) as angle (angle)}
      <g transform="translate(0 -4) rotate({angle}) translate(0 -32) rotate({-angle})">
        <circle r="9.5" fill="#fff" stroke-width="3.5" />
        <path d="M5-1a5 5 0 01-6 6" fill="none" stroke="#c5bfe0" stroke-width="3" />
      </g>
    {/each}
    <path d="M0 10l16 16L0 46l-16-20z" />
    <path d="M0 19l8 7-8 11-8-11z" fill="var(--teal)" stroke-width="2" />
  {:else if item !== 'ring' && stage}
    <Goods goods={item} prize={stage.prize} size={92} />
  {:else}
    <circle cy="16" r="23" fill="none" stroke-width="16" />
    <circle cy="16" r="23" fill="none" stroke="var(--gold)" stroke-width="8" />
    <path d="M-23 18a23 23 0 0010 17" fill="none" stroke="#fff6d6" stroke-width="3" />
    <path d="M-17-16h34L10 0h-20z" />
    <path d="M-16-41h32l13 15L0-2l-29-24z" fill="#bfeef5" />
    <path d="M-9-26l9-14 9 14L0-5z" fill="#fff" stroke="none" />
    <path d="M-29-26h58M-16-41l7 15L0-41l9 15 7-15M-9-26L0-2l9-24" fill="none" stroke-width="2" />
  {/if}
</g>
