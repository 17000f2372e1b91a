<!-- @component The part that turns: the numbered skirt and the knurled knob. Clockwise raises the number at the top. -->
<script lang="ts">
  import { brass, steel } from './paints';
  import { NUMBERS, knurl, spokes, times } from './shapes';
</script>

<circle r="132" fill="#26232f" stroke-width="4" />
<g stroke="var(--paper-light)" stroke-linecap="butt">
  <path d={spokes(NUMBERS, 119, 129)} stroke-width="1.8" />
  <path d={spokes(NUMBERS / 5, 112, 129)} stroke-width="2.6" />
  <path d={spokes(NUMBERS / 10, 108, 129)} stroke-width="4" />
</g>
{#each times(NUMBERS / 10) as ten (ten)}
  <text class="title" y="-82" transform="rotate({(-ten * 3600) / NUMBERS})">{ten * 10}</text>
{/each}
<circle r="73" fill="var(--ink)" stroke={brass.mid} stroke-width="2" />
<path d={knurl(20, 60, 66)} fill={steel.mid} stroke-width="3" />
<path d={spokes(20, 51, 59)} stroke={steel.dark} stroke-width="3" transform="rotate(11.25)" />
<circle r="48" fill={steel.light} stroke-width="3" />
<circle cy="-41.5" r="3.5" fill="var(--ink)" stroke="none" />

<style>
  text {
    fill: var(--paper-light);
    font-size: 27px;
    stroke: none;
    text-anchor: middle;
  }
</style>
