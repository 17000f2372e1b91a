<!-- @component A small ball for a list, with its colour and an arrow or an emblem. -->
<script lang="ts">
  import type { StreetOrigin } from '~/bindings';
  import type { Gossip } from './gossip';
  import { arrowsOf } from './heat';
  import { tintOf } from './topic';

  interface Props {
    origin: StreetOrigin;
    /** Without it, the topic is off the charts or unheard of. */
    heat: number | undefined;
    gossip?: Gossip;
  }

  const { origin, heat, gossip }: Props = $props();
</script>

<svg viewBox="-20 -20 40 40" aria-hidden="true">
  <circle r="18" fill={gossip?.colour ?? (heat === undefined ? 'var(--paper-dark)' : tintOf(origin, heat))} />
  <path d="M-13-5a14 14 0 0 1 8-8" stroke="white" fill="none" />
  {#if gossip?.picture}
    <image href={gossip.picture.src} x="-13" y="-13" width="26" height="26" />
  {:else if gossip}
    <path d={gossip.emblem} fill="none" transform="scale(.85)" />
  {:else if origin.from === 'level'}
    <path d="M-4-7 8 0-4 7z" />
  {:else if heat === undefined}
    <path d="M-7 0h.1M0 0h.1M7 0h.1" stroke-width="4.5" />
  {:else}
    <path d="M-9 0H9M3-6l6 6-6 6" fill="none" transform="rotate({arrowsOf(heat) * -30})" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: calc(var(--touch) * 5 / 6);
    fill: var(--ink);
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }
</style>
