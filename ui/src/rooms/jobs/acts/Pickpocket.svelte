<!-- @component A hand in the mark's coat, and then the haul held high. -->
<script lang="ts">
  import { t } from '~/messages';
  import { drawExtra } from '~/shared/cast';
  import Goods from '~/shared/jobs/Goods.svelte';
  import Figure from '../figures/Figure.svelte';
  import { DOING, LISTENING } from '../figures/poses';
  import Rays from '../figures/Rays.svelte';
  import Thief from '../figures/Thief.svelte';
  import type { ActProps } from './act';
  import Mark from './Mark.svelte';
  import SoundWord from './SoundWord.svelte';

  const { stage, isWon }: ActProps = $props();
  const { mark, goods, prize } = $derived(stage);
</script>

{#snippet victim()}
  {#if mark}
    <Mark {mark} isRobbed={isWon} />
  {:else}
    <Figure
      who="passerBy"
      portrait={drawExtra('passerBy', isWon)}
      pose={LISTENING[isWon ? 'shocked' : 'calm']}
    />
  {/if}
{/snippet}

{#if isWon}
  <g transform="translate(122 -20) scale(0.68)">{@render victim()}</g>
  <g transform="translate(8 -176)"><Rays radius={52} /></g>
  <Thief pose={DOING.raising} mood="glad" x={-72}>
    <g transform="translate(80 -176)"><Goods {goods} {prize} size={66} /></g>
  </Thief>
  <SoundWord text={t.comic.pickpocket.won.sound} x={40} y={-52} />
{:else}
  <g transform="translate(62)">{@render victim()}</g>
  <g transform="translate(34 -88) rotate(-14)"><Goods {goods} {prize} size={40} /></g>
  <Thief pose={DOING.reaching} x={-76} />
  <SoundWord text={t.comic.pickpocket.doing.sound} x={-118} y={-200} />
{/if}
