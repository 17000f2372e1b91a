<!-- @component The brass ring that the dial turns in, lit from the upper left. -->
<script lang="ts">
  import { brass } from './paints';
  import { arc, band } from './shapes';
</script>

<circle cx="6" cy="7" r="160" fill="var(--ink)" stroke="none" />
<circle r="159" fill={brass.mid} stroke="none" />
<g stroke="none">
  <path d={band(151, 159, -125, 35)} fill={brass.light} />
  <path d={band(151, 159, 55, 215)} fill={brass.dark} />
  <path d={band(132, 140, -125, 35)} fill={brass.dark} />
  <path d={band(132, 140, 55, 215)} fill={brass.light} />
</g>
<path d={arc(154, -72, -56)} fill="none" stroke={brass.shine} stroke-width="4" />
<circle r="159" fill="none" stroke-width="5" />
{#each [140, 180, 220] as angle (angle)}
  <g transform="rotate({angle}) translate(0 -146) rotate({angle * 7})" stroke-width="2">
    <circle r="5.5" fill={brass.light} />
    <path d="M-4 0h8" />
  </g>
{/each}
