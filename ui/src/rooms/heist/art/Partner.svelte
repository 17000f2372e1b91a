<!-- @component The second thief: a cat burglar in plum, whose ears and scarf tell him from the alias at any size. -->
<script lang="ts">
  import Burglar, { type BurglarProps } from './Burglar.svelte';

  const body: BurglarProps = $props();

  const PLUM = '#a23f97';
  const BLUSH = '#f0a8dc';
</script>

<Burglar {...body} jersey={PLUM} stripes={BLUSH} trousers={PLUM}>
  <g stroke-width="1.8">
    <path d="M-5 10q-8 2-14-4l1 5-4 3q9 4 17-1z" fill={BLUSH} />
    <path d="M-12-3-13-18-4-11q4-1 8 0l9-7-1 15C16 17-16 17-12-3z" fill={PLUM} />
    <path d="m-10.5-13 .5 5 3-2zm21 0L10-8l-3-2z" fill={BLUSH} stroke="none" />
    <path d="M-8 1H11q-1 10-9 10T-8 1z" fill="#f3d2b8" stroke-width="1.4" />
    <path d="M-10-5Q-4-6 2-3q5-3 11-2Q12 5 2 2-9 5-10-5z" fill="var(--ink)" stroke-width="1" />
    <path d="M-6.5-2.5q4-1 6 2-5 2-6-2zm16.5 0q-4-1-6 2 5 2 6-2z" fill="white" stroke="none" />
    <path d="M0 7q4 1 6-2" fill="none" stroke-width="1.3" />
  </g>
</Burglar>
