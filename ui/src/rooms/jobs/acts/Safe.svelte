<!-- @component Down on one knee with a stethoscope, and then the door wide open. -->
<script lang="ts">
  import { t } from '~/messages';
  import Goods from '~/shared/jobs/Goods.svelte';
  import { DOING, SPEAKING } from '../figures/poses';
  import Rays from '../figures/Rays.svelte';
  import Thief from '../figures/Thief.svelte';
  import type { ActProps } from './act';
  import MarkPortrait from './MarkPortrait.svelte';
  import SoundWord from './SoundWord.svelte';
  import Thing from './Thing.svelte';

  const { stage, isWon, handed }: ActProps = $props();
  const { mark, goods, prize } = $derived(stage);
  const STEEL = '#b9c0cf';
  const TUBE = 'M-6-122q-8 34 14 40c-6 40 34 56 44 20';
</script>

<g transform="translate({isWon ? -8 : 4})">
  <path d="M12-10h22L30 0H16zM96-10h22L114 0h-14z" fill="var(--ink)" />
  <rect y="-148" width="130" height="140" rx="10" fill="var(--teal-dark)" stroke-width="3.5" />
  <path d="M8-141h40" stroke="var(--teal-light)" />
  <MarkPortrait {mark} x={102} y={-175} />
  {#if isWon}
    <rect x="12" y="-136" width="106" height="116" rx="4" fill="var(--ink)" />
    <g transform="translate(63 -78)"><Rays radius={56} /><Goods {goods} {prize} size={76} /></g>
    <path d="M118-136l10-2v120l-10-2z" fill={STEEL} />
    <path d="M128-138l40-14V-2l-40-16z" fill="var(--teal)" />
    <path d="M168-152h9V-2h-9zM177-122h8v10h-8zM177-82h8v10h-8zM177-42h8v10h-8z" fill={STEEL} />
    <ellipse cx="148" cy="-78" rx="11" ry="24" fill="var(--gold)" />
    <path d="M148-94v32m-7-16h14" stroke-width="2" />
  {:else}
    <rect x="12" y="-136" width="106" height="116" rx="4" fill="var(--teal)" />
    <path
      d="M26-129h78q0 7 7 7v88q-7 0-7 7H26q0-7-7-7v-88q7 0 7-7z"
      stroke="var(--gold)"
      stroke-width="1.5"
    />
    <path d="M113-124h11v20h-11zM113-52h11v20h-11z" fill="var(--gold)" />
    <circle cx="46" cy="-100" r="23" fill={STEEL} />
    <circle cx="46" cy="-100" r="17" fill="var(--paper-light)" stroke-width="1.5" />
    <circle cx="46" cy="-100" r="14" stroke-width="5" stroke-dasharray="1.2 4.3" stroke-linecap="butt" />
    <circle cx="46" cy="-100" r="7" fill="var(--ink)" />
    <path d="M46-123l-5-8h10z" fill="var(--red)" stroke-width="1.5" />
    <!-- What is inside shows as in a cutaway. -->
    <circle cx="80" cy="-54" r="25" fill="var(--paper-light)" stroke-dasharray="5 5" />
    <g transform="translate(80 -54)"><Goods {goods} {prize} size={38} /></g>
    {#if handed.includes('note')}<Thing thing="note" x={92} y={-106} size={40} />{/if}
  {/if}
</g>
{#if isWon}
  <Thief pose={SPEAKING.glad} mood="glad" x={-98} />
  <SoundWord text={t.comic.safe.won.sound} x={14} y={-178} />
{:else}
  <Thief pose={DOING.listening} x={-46}>
    <path d={TUBE} stroke-width="6" />
    <path d={TUBE} stroke="var(--red)" stroke-width="3" />
    <circle cx="-6" cy="-124" r="4" fill={STEEL} stroke-width="2" />
    <circle cx="63" cy="-66" r="10" fill={STEEL} />
    <circle cx="63" cy="-66" r="5" stroke-width="1.5" />
  </Thief>
  <SoundWord text={t.comic.safe.doing.sound} x={42} y={-166} />
{/if}
