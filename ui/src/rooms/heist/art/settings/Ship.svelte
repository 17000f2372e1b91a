<!-- @component A steamer: scrubbed planks, portholes and cargo. -->
<script lang="ts">
  import Glass from './Glass.svelte';
  import type { PartProps } from './part';

  const { part, kind = 0 }: PartProps = $props();
  const [WOOD, ROPE, WHITE, HULL] = ['#b5824f', '#cdb88f', '#e4e9ec', '#1b2433'];
</script>

{#if part === 'floor'}
  <g fill="none" stroke="#bfb391" stroke-width="0.8">
    <path d="M-20-20v40m10-40v40M0-20v40m10-40v40M-20-20h40" />
    <path d="M-15-17h0m10 0h0m10 0h0m10 0h0" stroke-width="1.5" />
  </g>
{:else if part === 'top'}
  <path d="M-19-20v40M-20 0h40" stroke="#30475e" stroke-width="1.2" />
  <path d="M-15-15v31M-5 4h22" stroke="#3a546e" stroke-dasharray="0 10" />
{:else if part === 'face'}
  <path d="M-20 14h40v6h-40z" fill="#35587c" stroke="none" />
  <path d="M-19-10v24" stroke="#4f7ba0" stroke-width="1" />
  <path d="M-16-6v18" stroke="#35587c" stroke-width="1.5" stroke-dasharray="0 5.5" />
  <g transform="translate(1 3)" stroke-width="1.2">
    {#if kind === 1}
      <circle r="7.5" fill="none" stroke-width="7" />
      <circle r="7.5" fill="none" stroke={WHITE} stroke-width="4.6" />
      <circle
        r="7.5"
        fill="none"
        stroke="#35587c"
        stroke-width="4.6"
        stroke-dasharray="4 7.78"
        stroke-linecap="butt"
      />
    {:else if kind === 3}
      <path d="M-10-13v13q0 5 5 5H8v12" fill="none" stroke-width="6" stroke-linecap="butt" />
      <path d="M-10-13v13q0 5 5 5H8v12" fill="none" stroke={WHITE} stroke-width="3.6" stroke-linecap="butt" />
      <circle cx="5" cy="-3" r="6" fill="white" />
      <path d="m5-3 3-3" />
    {:else if kind === 5}
      <path d="M-11 0h22M0-11v22M-8-8 8 8M8-8-8 8" stroke="#5a3826" stroke-width="2.4" />
      <circle r="7" fill="none" stroke="#5a3826" stroke-width="3" />
      <circle r="2.5" fill={ROPE} />
    {:else}
      <circle r="9.5" fill={ROPE} />
      <circle r="6.5" fill="var(--night)" />
      <path d="M-6 2q3-3 6 0t6 0A6.3 6.3 0 0 1-6 2" fill="#4a8cc0" stroke="none" />
      <path d="M-3.5-2q1-2 3-2" fill="none" stroke="white" />
    {/if}
  </g>
{:else if part === 'front'}
  <path d="M-20-30h40v50h-40z" fill={HULL} stroke="none" />
  <path d="M-20-30h40v8h-40z" fill="#aab6c2" stroke="none" />
  <circle cy="-11" r="5" fill={kind === 1 ? '#cfc6a6' : '#35587c'} stroke="#7d8896" stroke-width="1.8" />
  <path d="M-20 20V6q10 8 20-2Q10 14 20 6v14z" fill="#17456b" stroke="none" />
  <path d="M-20 6q10 8 20-2Q10 14 20 6" fill="none" stroke="#a9d0e6" />
{:else if part === 'prop'}
  <g stroke-width="1.5">
    {#if kind === 0}
      <path d="M-16-12h32V9h-32zm5-16h21v16h-21z" fill={WOOD} />
      <path d="M-12-8h24V5h-24zm0 13L12-8M-8-25H7v10H-8zm0 0L7-15" fill="#96683c" stroke-width="1.1" />
    {:else if kind === 1}
      <path d="M-12-21q-7 14 0 27 12 6 24 0 7-13 0-27z" fill={WOOD} />
      <path d="M-5-18q-3 13 0 26M5-18q3 13 0 26" fill="none" stroke-width="0.8" />
      <path d="M-14-13q14 6 28 0M-14-1q14 6 28 0" fill="none" stroke="#3d4654" stroke-width="3" />
      <ellipse cy="-21" rx="12" ry="4.5" fill="#96683c" />
    {:else}
      <path d="M-12 9V5h3v-18q0-15 14-15v22Q6-2 6 5h4v4z" fill={WHITE} />
      <ellipse cx="6" cy="-17" rx="9" ry="11.5" fill={WHITE} />
      <ellipse cx="7" cy="-17" rx="6" ry="8.5" fill="#35587c" />
    {/if}
  </g>
{:else if part === 'fixture'}
  {#if kind === 0}
    <g stroke-width="1.5">
      <path d="M-35 0q12-16 35-16T35 0Q23 16 0 16T-35 0z" fill="#b3bfca" />
      <path d="M-28 0q10-12 28-12T28 0Q18 12 0 12T-28 0z" fill="#6b4a30" />
      <path d="M-15-10h5v20h-5zm12-2h6v24h-6zm13 2h5v20h-5z" fill="#a57a52" stroke-width="1" />
      <path d="m-22 5 36-8" stroke={ROPE} stroke-width="2" />
      <path d="m13-3 8-2" stroke={ROPE} stroke-width="4.5" />
    </g>
  {:else}
    <g fill="none">
      <path
        d="M-17-10v25m-7-20h14M-30 5q2 10 13 10T-4 5m-28 3 2-4 4 2m24 2-2-4-4 2"
        stroke="#8fa0b2"
        stroke-width="3.2"
      />
      <circle cx="-17" cy="-13" r="3.2" stroke="#8fa0b2" />
      <path
        d="M-13-14Q2-18 18-13a13 13 0 0 1 0 27 11 11 0 0 1 0-22 9 9 0 0 1 0 17 6 6 0 0 1 0-12 3.5 3.5 0 0 1 0 7"
        stroke="#a8966f"
        stroke-width="3"
      />
    </g>
  {/if}
{:else if part === 'case'}
  <path d="M-18 9h36v9h-36z" fill={WOOD} stroke-width="1.8" />
  <path d="M-12 13.5h25" stroke-dasharray="0 8" />
  <Glass d="M-18-16h36V9h-36z" />
  <path d="m-18-16 9 9H9l9-9M-18 9l9-16M18 9 9-7M0-16V9" fill="none" stroke="#6b4a30" stroke-width="1.5" />
{:else if part === 'hideaway'}
  <g stroke-width="1.5">
    <path d="m-18 15 2-33q15 2 27-4l6 6 1 31-8-2-5 4-7-3-8 3z" fill="var(--cover-light)" />
    <path d="m11-22 6 6 1 31-8-2zM-9 1l-1 16 8-3z" fill="var(--cover)" stroke-width="1" />
    <path d="M-17 2q17 7 34 0M2 6l-2 6m2-6 4 5" fill="none" stroke={ROPE} stroke-width="2.2" />
  </g>
{:else if part === 'door'}
  <path d="M-19-19h38v38h-38z" fill="#35587c" stroke-width="2.5" />
  <rect x="-15" y="-16" width="30" height="32" rx="9" fill="#8fa9bf" stroke-width="1.5" />
  <path d="M-18-8h6m-6 16h6m24-16h6M12 8h6" stroke-width="3" />
{:else if part === 'exit'}
  <path d="M-17-6h34v23h-34z" fill="var(--teal)" stroke="none" />
  <path
    d="M-17 3q4 3 8 0t9 0 9 0 8 0m-34 9q4 3 8 0t9 0 9 0 8 0"
    fill="none"
    stroke="var(--teal-light)"
    stroke-width="1.5"
  />
  <path d="M-7-6v24M7-6v24M-7 0H7M-7 6H7M-7 12H7" stroke-width="4.5" />
  <path d="M-7-6v24M7-6v24M-7 0H7M-7 6H7M-7 12H7" stroke={WHITE} />
{:else if part === 'roof'}
  <path
    d="M-120 0-96-58-62-12M120 0 96-58 62-12M-96 0v-62M96 0v-62"
    fill="none"
    stroke="#7d8896"
    stroke-width="1.5"
  />
  {#each [-30, 30] as x (x)}
    <g transform="translate({x}) skewX(8)">
      <path d="M-2-62h0m-12-9h0m-16-4h-8" stroke="#46546e" stroke-width="17" />
      <path d="M-15 0v-54h30V0z" fill={ROPE} />
      <path d="M-15-54h30v9h-30z" fill={HULL} />
      <path d="M-15-39h30v7h-30z" fill="#35587c" stroke-width="1" />
    </g>
  {/each}
  <path d="m-78 0 5-18H73l5 18z" fill="#aab6c2" />
  <path d="M-63-9H66" stroke={HULL} stroke-width="6" stroke-dasharray="9 5.6" stroke-linecap="butt" />
{:else if part === 'flank'}
  <path d="M0-62h70M14-62v12m16-12v12m16-12v12m16-12v12" stroke="#7d8896" stroke-width="1.5" />
  <path d="M0-50h78Q60-18 36-8H0z" fill={HULL} />
  <path d="M0-50h78l-5 8H0z" fill="#aab6c2" stroke="none" />
  <path d="M30-37v14m-4-11h8m-11 6q7 10 14 0" fill="none" stroke="#7d8896" />
  <path d="M0-14q10 8 20-2 10 10 20 2 12-12 18 0V2H0z" fill="#17456b" stroke="none" />
  <path d="M0-14q10 8 20-2 10 10 20 2 12-12 18 0" fill="none" stroke="#a9d0e6" />
{:else if part === 'skyline'}
  <path
    d="M20 0q14-14 28-12l4-36h-3l9-12 9 12h-3l4 36Q84-10 96 0zm140 0-5-7h12v-6h6v-7h4v7h10v6h13l-5 7z"
    fill="#0d172b"
    stroke="none"
  />
  <path d="M55-45h6" stroke="var(--paper)" stroke-width="4" />
{:else if part === 'ground'}
  <path d="M4 10q8 5 14-3 6 8 14 3m12 20q8 5 14-3 6 8 14 3" fill="none" stroke="#2f6c99" />
{/if}
