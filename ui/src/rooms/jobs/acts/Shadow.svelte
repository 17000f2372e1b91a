<!-- @component Stacking blocks by the lamp, and then the decoy with the prize's very shadow. -->
<script lang="ts">
  import { t } from '~/messages';
  import Goods from '~/shared/jobs/Goods.svelte';
  import Forgery from '../figures/Forgery.svelte';
  import { DOING, SPEAKING } from '../figures/poses';
  import Thief from '../figures/Thief.svelte';
  import type { ActProps } from './act';
  import MarkPortrait from './MarkPortrait.svelte';
  import SoundWord from './SoundWord.svelte';

  const { stage, isWon }: ActProps = $props();
  const id = $props.id();
</script>

{#snippet block(x: number, y: number, fill: string)}
  <g transform="translate({x} {y})" stroke-width="2">
    <path d="M0 0v-19l7-6h19v19l-7 6z" {fill} />
    <path d="M0-19l7-6h19l-7 6z" fill="#ffffff70" />
    <path d="M19 0v-19l7-6v19z" fill="#15131a40" />
  </g>
{/snippet}

<path d="M88 0l14-60M160 0l-14-60M124-60V-8" stroke-width="5" />
<path d="M72-172h102v112H72z" fill="var(--paper-light)" />
<path d="M68-178h110v8H68z" fill="#a9794f" />
<filter {id}><feColorMatrix values="0 0 0 0 0.01 0 0 0 0 0.01 0 0 0 0 0.02 0 0 0 1 0" /></filter>
<g filter="url(#{id})" opacity={isWon ? 1 : 0.3}>
  <g transform="translate(124 -114)"><Goods prize={stage.prize} size={88} /></g>
</g>
<g transform="translate(158 -196) scale(0.8)"><MarkPortrait mark={stage.mark} x={0} y={0} /></g>

<path d="M-36-80 72-168V-62H-36z" fill="var(--caption)" stroke="none" opacity="0.25" />
<path d="M-52-46h9l-2 46h-6zM52-46h9L60 0h-6z" fill="#6f4a2f" />
<path d="M-62-54H70v10H-62z" fill="var(--paper-dark)" />
<path d="M-56-55h22M-46-56l-6-10 6-6" stroke-width="4" />
<path d="M-31-90l5 30q-24-2-25-12t20-18z" fill="var(--teal)" />
<path d="M-29-82q10 5 2 14z" fill="var(--paper-light)" stroke-width="1.5" />

{#if isWon}
  <g transform="translate(24 -52)"><Forgery design={stage.decoy} size={88} /></g>
  <Thief pose={SPEAKING.calm} mood="glad" x={-118} />
  <SoundWord text={t.comic.shadow.won.sound} x={-2} y={-180} />
{:else}
  {@render block(-10, -54, 'var(--red)')}
  {@render block(9, -54, 'var(--gold)')}
  {@render block(28, -54, 'var(--teal)')}
  {@render block(-4, -73, 'var(--teal)')}
  {@render block(15, -73, 'var(--paper)')}
  {@render block(3, -92, 'var(--gold)')}
  {@render block(-20, 2, 'var(--red)')}
  <Thief pose={DOING.stacking} x={-104}>
    <g transform="rotate(10 90 -126)">{@render block(82, -122, 'var(--red)')}</g>
  </Thief>
  <SoundWord text={t.comic.shadow.doing.sound} x={16} y={-184} />
{/if}
