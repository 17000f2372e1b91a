<!-- @component A camera. Without power it hangs its head, and a notch on its mount shows where it would look. -->
<script lang="ts">
  const { degrees, isOff = false }: { degrees: number; isOff?: boolean } = $props();

  const DROOP_DEGREES = 68;
</script>

{#if isOff}<path
    transform="rotate({degrees})"
    d="m13-5 7 5-7 5z"
    fill="var(--paper-light)"
    stroke-width="1.4"
  />{/if}
<circle r="10" fill="var(--faded-ink)" />
<g class={{ isOff }}>
  <g transform="rotate({isOff ? DROOP_DEGREES : degrees})" stroke-width="1.8">
    <path d="m9-4 8-4V8L9 4z" fill={isOff ? '#8d97ab' : 'var(--ink)'} />
    <rect x="-13" y="-7.5" width="24" height="15" rx="3" fill={isOff ? '#aab2c2' : '#dfe3ea'} />
    {#if isOff}
      <path d="m-5-3.5 7 7m0-7-7 7" />
    {:else}
      <path d="M-1-3h8M-1 3h8" stroke-width="1.2" />
      <circle cx="-7" r="2.8" fill="var(--red)" stroke-width="1" />
      <path d="M18-6V6" stroke="#a9d6e0" stroke-width="2" />
    {/if}
  </g>
</g>

<style>
  .isOff {
    scale: 0.85;
    animation: droop 450ms cubic-bezier(0.4, 0, 0.4, 1.6);
  }
  @keyframes droop {
    from {
      rotate: -50deg;
    }
  }
</style>
