<!-- @component The chest piece, held to the door beside the dial. It gives off a ring for each step of loudness. -->
<script lang="ts">
  import { rubber, steel } from './paints';
  import { arc, times } from './shapes';

  const { loudness }: { loudness: number } = $props();

  const TUBE = 'M-18 28c-22 36-22 70-12 110s2 70-14 120';
</script>

<g transform="translate(-134 134)" fill="none">
  {#each times(loudness) as ring (ring)}
    <path d={arc(35 + ring * 9, 5, 85)} stroke-width="8" />
    <path d={arc(35 + ring * 9, 5, 85)} stroke="var(--caption)" stroke-width="4" />
  {/each}
  <path d={TUBE} stroke-width="16" />
  <path d={TUBE} stroke={rubber} stroke-width="9" />
  <circle cx="3" cy="4" r="27" fill="var(--ink)" stroke="none" />
  <circle r="26" fill={steel.light} stroke-width="4" />
  <circle r="18" fill={steel.mid} stroke-width="2.5" />
  <path d="M0 0l-19 30" stroke-width="13" />
  <path d="M0 0l-19 30" stroke={steel.light} stroke-width="6" />
  <circle r="8.5" fill="var(--paper-light)" stroke-width="3" />
</g>
