<!-- @component A bell, sewn to the wall with a red ribbon. -->
<script lang="ts">
  import type { Point } from '~/gestures';

  const { at, isRinging }: { at: Point; isRinging: boolean } = $props();
</script>

<g
  transform="translate({at.x} {at.y})"
  stroke="var(--ink)"
  stroke-width="5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <g class={{ isRinging }}>
    <circle r="29" fill="var(--red)" />
    <circle cy="18" r="6" fill="var(--ink)" />
    <path d="M0-26l-22-13v22zl22-13v22z" fill="var(--red)" stroke-width="4" />
    <path d="M-23 15q8-8 8-21a15 16 0 0130 0q0 13 8 21z" fill="#fff" />
    <path d="M6-9q1 10 4 17" fill="none" stroke="#a9b3c6" />
  </g>
</g>

<style>
  .isRinging {
    scale: 1.4;
    animation: ring 90ms var(--loops, infinite) alternate;
  }

  @keyframes ring {
    from {
      rotate: -25deg;
    }
    to {
      rotate: 25deg;
    }
  }
</style>
