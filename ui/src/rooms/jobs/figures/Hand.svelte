<!-- @component A hand at the end of an arm, with its thumb uppermost. -->
<script lang="ts">
  import { bearing, type Arm, type Grip } from './poses';

  const { arm, colour }: { arm: Arm; colour: string } = $props();
  const [elbow, wrist, grip] = $derived(arm);

  const SHAPES: Record<Grip, { outline: string; creases: string }> = {
    fist: { outline: 'M0-5q3-6 9-4 7-1 7 5 2 3 0 6 0 6-7 6Q2 8 0 5z', creases: 'M11-2h5M11 3h4M5-5q4 3 6-1' },
    open: {
      outline: 'M0-5l3-8q4-4 5 1v5l10-3q5 1 1 5 6 2 1 5.5 4 4-2 5 1 5-4 4Q3 9 0 5z',
      creases: 'M19-5l-7 2M20 .5h-8M18 5.5l-7-2',
    },
    point: { outline: 'M0-5q2-6 8-4l14 1q5 3 0 5h-8q3 3 0 5 1 6-6 6Q2 8 0 5z', creases: 'M9-3h5M9 2h5' },
  };
</script>

<g transform="translate({wrist}) rotate({bearing(elbow, wrist)}) scale(1 {wrist[0] < elbow[0] ? -1 : 1})">
  <path d={SHAPES[grip].outline} fill={colour} stroke-width="2.2" />
  <path d={SHAPES[grip].creases} stroke-width="1.4" />
  <rect x="-3" y="-7.5" width="4.5" height="15" rx="2" fill="var(--paper-light)" stroke-width="2" />
</g>
