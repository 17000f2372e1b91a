<!-- @component The pocket's weight as the mark feels it: what is in it now, against what always was. -->
<script lang="ts">
  import type { PickpocketDecoyKind, PickpocketItem } from '~/bindings';
  import { clamp } from '~/gestures';
  import { t } from '~/messages';
  import Item from '../art/Item.svelte';
  import Decoy from './Decoy.svelte';
  import { feelOf } from './feel';

  const { tilt, item, decoy }: { tilt: number; item: PickpocketItem; decoy: PickpocketDecoyKind } = $props();

  const ARM = 46;
  /** How far the beam leans when the mark starts to feel it. */
  const FELT_DEGREES = 20;

  const degrees = $derived(Math.round((clamp(tilt, -160, 160) * FELT_DEGREES) / 100));
  const drop = $derived(ARM * Math.sin((degrees * Math.PI) / 180));
  const reach = $derived(ARM * Math.cos((degrees * Math.PI) / 180));
  const feel = $derived(feelOf(tilt));
</script>

{#snippet pan()}
  <path d="M-22 34L0 0l22 34" fill="none" stroke-width="2" />
  <path d="M-25 34h50q-6 11-25 11t-25-11z" fill="#c9a45c" />
{/snippet}

<svg viewBox="-78 -58 156 134" role="img" aria-label={t.pickpocket.scales[feel]}>
  <g stroke="var(--ink)" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
    <rect
      x="-76"
      y="-56"
      width="152"
      height="130"
      rx="10"
      fill={feel === 'level' ? 'var(--paper-light)' : '#f3b3a6'}
    />
    <path d="M0 0L-36-33a49 49 0 0172 0z" fill="var(--red)" />
    <path d="M0 0L-17-46a49 49 0 0134 0z" fill="var(--teal)" />
    <path d="M-4 0v60l-18 9h44L4 60V0z" fill="#c9a45c" />
    <g transform="translate({-reach} {-drop})">
      <path d="M-11 34l3-16h5v-5h6v5h5l3 16z" fill="var(--night-light)" stroke-width="2.5" />
      {@render pan()}
    </g>
    <g transform="translate({reach} {drop})">
      {@render pan()}
      <g transform="translate(-11 23) scale(0.28)"><Item {item} /></g>
      <g transform="translate(11 23) scale(0.28)"><Decoy kind={decoy} /></g>
    </g>
    <g transform="rotate({degrees})">
      <path d="M-5 0L0-50 5 0z" fill="#fff" stroke-width="2.5" />
      <path d="M{-ARM}-3H{ARM}v6H{-ARM}z" fill="#c9a45c" />
    </g>
    <circle r="6" fill="#c9a45c" />
  </g>
</svg>

<style>
  svg {
    position: absolute;
    right: 4px;
    bottom: 4px;
    width: min(104cqh, 34cqw);
  }
</style>
