<!-- @component The snips at a wire, and then a sit on the floor beside a stopped clock. -->
<script lang="ts">
  import { t } from '~/messages';
  import { DOING } from '../figures/poses';
  import Thief from '../figures/Thief.svelte';
  import type { ActProps } from './act';
  import MarkPortrait from './MarkPortrait.svelte';
  import SoundWord from './SoundWord.svelte';

  const { stage, isWon }: ActProps = $props();

  const wires = $derived([
    {
      colour: 'var(--gold)',
      path: isWon ? 'M96-120q8-30 22-20M122-104q24-12 16-30' : 'M96-120c10-44 62-16 26 16',
    },
    {
      colour: 'var(--teal)',
      path: isWon ? 'M70-120q0-24-14-26M44-104q-14-14-6-28' : 'M70-120c-4-44-56-20-26 16',
    },
    {
      colour: 'var(--red)',
      path: isWon ? 'M38-98q-22-4-26 12M38-64q-22 0-24 18' : 'M38-98c-48-12-48 44 0 34',
    },
  ]);
</script>

{#snippet snips()}
  <path d="M12-2 34-10Q32-1 20 1q12 2 14 9L12 2z" fill="#b9c0cf" stroke-width="2" />
  <path d="M-12-8Q4-9 16 0 4 9-12 8" stroke-width="7" />
  <path d="M-12-8Q4-9 16 0 4 9-12 8" stroke="var(--gold)" stroke-width="3.5" />
  <circle cx="17" r="3" fill="var(--paper-light)" stroke-width="1.5" />
{/snippet}

<path d="M26-56h114V0H26z" fill="#a9794f" />
<path d="M36-56V0M130-56V0M36-38h94M36-19h94" stroke-width="1.5" />
<g transform="translate(83 -27) scale(0.85)"><MarkPortrait mark={stage.mark} x={0} y={0} /></g>
{#each wires as { colour, path } (colour)}
  <path d={path} stroke-width="7.5" />
  <path d={path} stroke={colour} stroke-width="4" />
{/each}
{#each [-107, -90, -73] as y (y)}
  <rect x="32" {y} width="102" height="17" rx="6" fill="var(--red)" />
  <path d="M38 {y + 5}h88" stroke="#ff8a78" stroke-width="2" />
{/each}
<path d="M44-108h7v52h-7zM115-108h7v52h-7z" fill="var(--ink)" />
<path d="M56-112a13 13 0 0 1 20-14zM110-112a13 13 0 0 0-20-14z" fill="var(--gold)" />
<circle cx="83" cy="-92" r="29" fill="#b9c0cf" />
<circle
  cx="83"
  cy="-92"
  r="23"
  fill={isWon ? 'var(--teal-light)' : 'var(--paper-light)'}
  stroke-width="1.5"
/>
{#if !isWon}<path d="M83-92v-22a22 22 0 0 0-16 7z" fill="var(--red)" stroke="none" />{/if}
<circle cx="83" cy="-92" r="19" stroke-width="4" stroke-dasharray="1.5 8.45" stroke-linecap="butt" />
<path d={isWon ? 'M83-104v12l-4-17' : 'M83-104v12l-13-12'} />

{#if isWon}
  <Thief pose={DOING.resting} mood="glad" x={-84}>
    <g transform="translate(48 -99) rotate(-58)">{@render snips()}</g>
  </Thief>
  <SoundWord text={t.comic.bomb.won.sound} x={4} y={-152} />
{:else}
  <Thief pose={DOING.snipping} mood="sad" x={-100}>
    <g transform="translate(74 -75) rotate(-12)">{@render snips()}</g>
  </Thief>
  <SoundWord text={t.comic.bomb.doing.sound} x={14} y={-160} tilt={5} />
{/if}
