<!-- @component A barred grille across a square, which drops from the box along its top edge. -->
<script lang="ts">
  interface Props {
    colour: string;
    isShut?: boolean;
    /** Whether the alarm will drop it. */
    isPoised?: boolean;
  }

  const { colour, isShut = true, isPoised = false }: Props = $props();
  const BARS = [-12, -4, 4, 12].map((x) => `M${x} 0v29`).join('');
  const SPIKES = [-12, -4, 4, 12].map((x) => `M${x - 2.5} 28h5l-2.5 5z`).join('');
</script>

<path d="M-18 14h36v5h-36z" fill="#8d97ab" stroke-width="1.2" />
<path d="M-12 16.5h0m8 0h0m8 0h0m8 0h0" stroke-width="3" />
{#if isPoised}
  <path
    class="poised"
    d="m-8-4 8 6 8-6M-8 4l8 6 8-6"
    fill="none"
    stroke="var(--paper-light)"
    stroke-width="5.5"
  />
  <path d="m-8-4 8 6 8-6M-8 4l8 6 8-6" fill="none" stroke="var(--red)" stroke-width="3" />
{/if}
<g transform="translate(0 -15)">
  <g class={['grille', { isShut }]} stroke-linecap="butt">
    <path d="M-18 0h36v30h-36z" fill="var(--night)" stroke="none" opacity="0.35" />
    <path d={BARS} stroke-width="5" />
    <path d={BARS} stroke="#dfe3ea" stroke-width="2.2" />
    <path d={SPIKES} fill="#dfe3ea" stroke-width="1.4" />
    <path d="M-18 9h36v4.5h-36zm0 12h36v4.5h-36z" fill={colour} stroke-width="1.4" />
  </g>
</g>
<path d="M-21-16h4.5v35H-21zm37.5 0H21v35h-4.5z" fill="var(--faded-ink)" stroke-width="1.5" />
<rect x="-21" y="-21" width="42" height="8" rx="2" fill={colour} stroke-width="1.8" />
<path d="m-15-14 4-6m3 6 4-6m3 6 4-6m3 6 4-6m3 6 4-6" stroke-width="2" stroke-linecap="butt" opacity="0.6" />

<style>
  .grille {
    scale: 1 0.17;
    transition: scale 240ms ease-out;
  }
  .isShut {
    scale: 1;
    transition: scale 200ms cubic-bezier(0.7, 0, 0.5, 1.5);
  }
</style>
