<!-- @component On tiptoe behind the guard's torch, and then away with the goods while he finds what is left. -->
<script lang="ts">
  import { t } from '~/messages';
  import { drawExtra } from '~/shared/cast';
  import Goods from '~/shared/jobs/Goods.svelte';
  import Figure from '../figures/Figure.svelte';
  import Forgery from '../figures/Forgery.svelte';
  import Plinth from '../figures/Plinth.svelte';
  import { DOING } from '../figures/poses';
  import Rays from '../figures/Rays.svelte';
  import Thief from '../figures/Thief.svelte';
  import type { ActProps } from './act';
  import MarkPortrait from './MarkPortrait.svelte';
  import SoundWord from './SoundWord.svelte';
  import Thing from './Thing.svelte';

  const { stage, isWon, handed }: ActProps = $props();
  const { mark, goods, prize, decoy } = $derived(stage);
  const hasDecoy = $derived(handed.includes('decoy'));
  /** A decoy fools the guard. */
  const isNoticed = $derived(isWon && !hasDecoy);
</script>

{#snippet guard(x: number, reach: number)}
  <Figure
    who="guard"
    portrait={drawExtra('guard', isNoticed)}
    pose={DOING.patrolling}
    mood={isNoticed ? 'shocked' : 'calm'}
    {x}
  >
    <path
      d="M78-101l{reach} {-reach / 4}q14 {reach / 4 + 8} 0 {reach / 2 + 16}L78-85z"
      fill="var(--caption)"
      stroke="none"
      opacity="0.3"
    />
    <path d="M48-97h22l9-5v18l-9-5H48z" fill="#b9c0cf" />
  </Figure>
{/snippet}

{#snippet plinth()}
  <Plinth />
  <g transform="translate(0 -34) scale(0.8)"><MarkPortrait {mark} x={0} y={0} /></g>
{/snippet}

{#if isWon}
  <g transform="translate(0 -14) scale(0.8)">
    {@render guard(-180, 80)}
    <g transform="translate(-58)">
      {@render plinth()}
      {#if hasDecoy}<g transform="translate(0 -68)"><Forgery design={decoy} size={62} /></g>{/if}
    </g>
  </g>
  <path d="M-8-84h26M-18-30h30M-2-16h36" stroke="var(--paper-light)" />
  <g transform="translate(144 -150)"><Rays radius={40} /></g>
  <Thief pose={DOING.fleeing} x={54}>
    {#if handed.includes('time')}<Thing thing="time" x={-50} y={-80} size={34} />{/if}
    <g transform="translate(90 -150)"><Goods {goods} {prize} size={54} /></g>
  </Thief>
  <SoundWord text={t.comic.heist.won.sound} x={-42} y={-176} />
{:else}
  <g transform="scale(0.88)">
    {@render guard(68, 330)}
    <g transform="translate(-28)">
      <g transform="translate(0 -98)"><Rays radius={42} /></g>
      {@render plinth()}
      <g transform="translate(0 -96)"><Goods {goods} {prize} size={56} /></g>
    </g>
    <Thief pose={DOING.sneaking} x={-146}>
      {#if handed.includes('key')}<Thing thing="key" x={78} y={-136} size={38} />{/if}
      {#if hasDecoy}<g transform="translate(14 -68)"><Forgery design={decoy} size={48} /></g>{/if}
      {#if handed.includes('time')}<Thing thing="time" x={-24} y={-54} size={32} />{/if}
    </Thief>
  </g>
  <SoundWord text={t.comic.heist.doing.sound} x={-26} y={-176} />
{/if}
