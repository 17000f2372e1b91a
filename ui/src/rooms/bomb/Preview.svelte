<!-- @component A level's card: its wires' colours and the time on its clock. -->
<script lang="ts">
  import type { BombPreview } from '~/bindings';
  import { formatTime } from '~/play/clock';
  import Dynamite from './art/Dynamite.svelte';
  import { paints } from './art/looks';

  const { preview: bomb }: { preview: BombPreview } = $props();

  /** Arcs that differ from card to card, and give nothing away. */
  function loop(index: number, colour: string): string {
    const count = bomb.colours.length;
    const x = (place: number) => 70 + (260 * (place % count)) / (count - 1);
    const [from, to] = [x(index), x(index + Math.floor(count / 2)) + 10];
    const top = 100 - ((colour.charCodeAt(1) * 37 + index * 53) % 130);
    return `M${from} 180C${from * 1.4 - 80} ${top} ${to * 1.4 - 80} ${top} ${to} 180`;
  }
</script>

<svg viewBox="0 0 400 300" stroke="var(--ink)" stroke-linecap="round" stroke-linejoin="round">
  {#each bomb.colours as colour, index (colour)}
    <path d={loop(index, colour)} fill="none" stroke-width="23" />
    <path d={loop(index, colour)} fill="none" stroke={paints[colour].coat} stroke-width="12" />
  {/each}
  <g transform="translate(0 160) scale(1 1.25)" stroke-width="5"><Dynamite /></g>
  <rect x="104" y="176" width="192" height="94" rx="12" fill="var(--ink)" />
  <text class="title" x="200" y="251" fill="var(--caption)" stroke="none" font-size="80" text-anchor="middle">
    {formatTime(bomb.seconds * 1000)}
  </text>
  {#if bomb.isForTwo}
    <g transform="translate(318 84) rotate(11)" stroke-width="6">
      <path d="M-66-42H66v84H-66z" fill="var(--paper)" />
      <path d="M-66-42 0 10l66-52" fill="var(--paper-light)" />
      <circle cy="8" r="17" fill="var(--red)" />
    </g>
  {/if}
</svg>
