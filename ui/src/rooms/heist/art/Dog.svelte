<!-- @component A bulldog, side on and facing right. -->
<script lang="ts" module>
  export type Pose = 'asleep' | 'waking' | 'running' | 'panting' | 'giving-up';
</script>

<script lang="ts">
  /** A running dog's legs are stretched out on one square, and gathered on the next. */
  const { pose, isStretched = false }: { pose: Pose; isStretched?: boolean } = $props();

  const [COAT, PATCH, CREAM] = ['#c98a4b', '#6e4326', '#fbeed6'];
  const STANDING = ['M-7 5v9M8 5v9', 'M-12 4l-1 11M3 5v10'];
  const STRETCHED = ['M-8 5l-7 8M7 5l10 5', 'M-12 3l-8 6M4 5l8 9'];
  const GATHERED = ['M-7 5l5 8M7 5l-1 9', 'M-12 4l5 11M4 5l-3 10'];
  const HEADS: Record<Pose, string> = {
    asleep: 'translate(7 6) rotate(6)',
    'giving-up': 'translate(7 5) rotate(12)',
    waking: 'translate(7 -9) rotate(-16)',
    running: 'translate(9 -5)',
    panting: 'translate(5 -8) rotate(-6)',
  };

  const isLying = $derived(pose === 'asleep' || pose === 'giving-up');
  const [farLegs, nearLegs] = $derived(pose === 'running' ? (isStretched ? STRETCHED : GATHERED) : STANDING);
</script>

{#snippet limb(d: string | undefined, colour: string, width = 3.8)}
  <path {d} fill="none" stroke-width={width + 3.2} />
  <path {d} fill="none" stroke={colour} stroke-width={width} />
{/snippet}

<g stroke-width="1.7">
  {#if isLying}
    {@render limb('M-15 11q-5 0-4-5', COAT, 2.4)}
    <path d="M-14 15C-22 2-8-5 4 1l4 14z" fill={COAT} />
    <path d="M-11 1.5q5-3 10-1.5Q-4 8-11 1.5z" fill={PATCH} stroke="none" />
    <path d="M-13 9q6-4 8 3 4 0 3 3h-11" fill={COAT} stroke-width="1.4" />
  {:else if pose === 'panting'}
    {@render limb('M-11 12q-7 0-7-7', COAT, 2.4)}
    {@render limb('M8 3v11', PATCH)}
    <path d="M-11 16C-17 6-8-1-3-7L9-2Q9 12 0 16z" fill={COAT} />
    <path d="M-11 9q7-4 8 3 4 1 2 4h-10" fill={COAT} stroke-width="1.4" />
    {@render limb('M3 6v9', COAT)}
  {:else}
    {@render limb('M-13-2q-5-2-4-8', COAT, 2.4)}
    {@render limb(farLegs, PATCH)}
    {@render limb(nearLegs, COAT)}
    <path d="M-15 1q0-7 8-6L5-8q8 6 4 14Q2 11-6 6q-9 2-9-5z" fill={COAT} />
    <path d="M-11-4.2q5 0 10-1.6Q-4 4-11-4.2z" fill={PATCH} stroke="none" />
  {/if}

  <g transform={HEADS[pose]}>
    <path d="m-10-1-4 1 3.5 3m1 2-3 3 4.5.5m2 1.5-1 4 4-2.5" fill="white" stroke-width="1.1" />
    {@render limb('M-8.5-1Q-7 7 0 8', 'var(--red)', 2.6)}
    <path d="M3-8q4-6 7-1L7-4z" fill={PATCH} />
    <rect x="-7.5" y="-9" width="17" height="16" rx="7" fill={COAT} />
    {#if pose === 'waking'}
      <path d="M0 3h12q0 9-7 8T0 3z" fill="var(--red-dark)" />
      <path d="m8 9 1.5-3 1 2" fill="white" stroke="white" stroke-width="1" />
    {:else if !isLying}
      <path d="M3 5v{pose === 'panting' ? 7 : 4}a2.8 2.8 0 0 0 5.6 0V5z" fill="#ff8f9c" stroke-width="1.3" />
    {/if}
    <path d="M-1 2Q0-3 7-2.5 14-3 13.5 3 13 8 8 5 0 10-1 2z" fill={CREAM} stroke-width="1.5" />
    <path d="M8 5V1" stroke-width="1.2" />
    <ellipse cx="8.5" cy="-1.3" rx="3" ry="2.1" fill="var(--ink)" stroke="none" />
    {#if isLying}
      <path
        d={pose === 'asleep' ? 'M-1.5-4.5q2 2 4 0m2.5-.5q1.3 1.2 2.6 0' : 'm-1.5-4 4-1.5m2.5 0 2.6 1'}
        fill="none"
        stroke-width="1.4"
      />
    {:else}
      <g stroke-width="1">
        <circle cx="6.3" cy="-5.3" r="2.2" fill="white" />
        <circle cx="1" cy="-4.6" r="2.7" fill="white" />
      </g>
      <path d="M1.8-4.4h0m5.2-.7h0" stroke-width="2.4" />
      {#if pose === 'running'}<path d="m-2-8.2 5.5 2 5-2" fill="none" />{/if}
    {/if}
    <path
      d={pose === 'waking' ? 'M-6-6q-4-9 0-10 4 2 4 8z' : 'M-2-9q-9-3-8 7 5 2 8-7z'}
      fill={PATCH}
      stroke-width="1.5"
    />
  </g>
  {#if isLying}{@render limb('M2 15h3m9 0h3', CREAM, 2.8)}{/if}
</g>
