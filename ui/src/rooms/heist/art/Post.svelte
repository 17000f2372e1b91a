<!-- @component The chalk mark of a post, where the turn can pass: two arrows that chase each other round the square. -->
<script lang="ts">
  const ARROWS = 'M-17 3V-11q0-6 6-6H9m-5-4 5 4-5 4M17-3V11q0 6-6 6H-9m5 4-5-4 5-4';
</script>

<g class="post" fill="none">
  <path d={ARROWS} stroke-width="5.5" />
  <path d={ARROWS} stroke="var(--teal-light)" stroke-width="2.5" />
</g>
