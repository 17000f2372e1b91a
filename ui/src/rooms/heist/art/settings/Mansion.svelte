<!-- @component Parquet, panelling and ancestors. -->
<script lang="ts">
  import Glass from './Glass.svelte';
  import type { PartProps } from './part';

  const { part, kind = 0 }: PartProps = $props();
  const [OAK, STEEL, WALL] = ['#7a4f36', '#c3cad6', '#6b6584'];
</script>

{#if part === 'floor'}
  <g fill="none" stroke="#c6b091" stroke-width="0.7">
    <path d="M-20 20v-40h40" stroke-width="1.2" />
    <path d="M0-20 20 0 0 20-20 0zM-10-10l20 20m0-20-20 20" />
  </g>
{:else if part === 'top'}
  <path
    d="M-20-20q10 18 20 0 10 18 20 0M-20-1q10 0 10-9 10 18 20 0 0 9 10 9M-20 0q10 18 20 0 10 18 20 0M-20 19q10 0 10-9 10 18 20 0 0 9 10 9"
    fill="none"
    stroke="#3a3852"
    stroke-width="1.2"
  />
{:else if part === 'face'}
  <path d="m-15-7 3 4-3 4-3-4zm30 0 3 4-3 4-3-4zM0-7l3 4-3 4-3-4z" fill="#5670b3" stroke="none" />
  <path d="M-20 9h40v11h-40z" fill={OAK} stroke="none" />
  <path d="M-20 9h40M-17 12h14v5h-14zm20 0h14v5H3z" fill="#96684a" stroke-width="0.9" />
  <g stroke-width="1.2">
    {#if kind === 0 || kind === 4}
      <path d="M-10-8h20v21h-20z" fill="#b98a5a" />
      <path d="M-7-5H7v15H-7z" fill="var(--night-dark)" />
      <g stroke="none">
        <path d="M-6 10q6-11 12 0z" fill={kind === 0 ? '#9a6f9e' : STEEL} />
        <circle cy="-1" r={kind === 0 ? 4.2 : 2.5} fill="white" />
        <circle cy="1" r="2.8" fill="#e9c39c" />
      </g>
    {:else if kind === 1 || kind === 5}
      <path d="M-9 12V0A9 8 0 0 1 9 0v12z" fill="#a9c4e6" />
      <path d="M0-8v20M-9 3H9" stroke-width="1" />
      <path d="M-14-9h11q-1 9-8 13l2 12h-5zm28 0H3q1 9 8 13L9 16h5z" fill="var(--paper-dark)" />
    {:else if kind === 2}
      <path d="M-15 0h30v20h-30zm-3-4h36v4h-36z" fill="#d5d3d6" />
      <path d="M-9 20V9q9-9 18 0v11z" fill="var(--ink)" />
      <path d="m-5 18 10-3m-10 0 10 3" stroke="#96684a" stroke-width="2.5" />
      <path d="M-12-5v-3m24 3v-3" stroke="white" stroke-width="2" />
    {:else if kind === 3}
      <path
        d="M-3 0q-9-1-10-8m5 6v-6M3 0q9-1 10-8M8-2v-6"
        fill="none"
        stroke="var(--paper)"
        stroke-width="1.8"
      />
      <path d="M-8 0H8v6q0 6-8 8-8-2-8-8z" fill={OAK} />
      <path d="M-4-1h8L2 10h-4z" fill="#c99a6e" />
      <path d="M-2 3h0m4 0h0M0 9h0" stroke-width="1.6" />
    {:else}
      <path d="M-16-8h32v28h-32z" fill="#4a2f22" />
      <path
        d="M-13 0h27m-27 13h27"
        stroke="#b59a78"
        stroke-width="9"
        stroke-dasharray="3 1 2 5"
        stroke-linecap="butt"
      />
      <path
        d="M-6 0h20m-20 13h20"
        stroke="#6c8fc7"
        stroke-width="9"
        stroke-dasharray="3 8"
        stroke-linecap="butt"
      />
      <path d="M-16 6h32" stroke="#96684a" stroke-width="2" />
    {/if}
  </g>
{:else if part === 'front'}
  <path d="M-20-30h40v50h-40z" fill={WALL} stroke="none" />
  <g stroke-width="1.2">
    <path d="M-13-23h26V2h-26z" fill="#2f3f70" />
    <path d="M-7-23H7V2H-7zM0-23V2M-7-12H7" fill={kind === 1 ? '#cfc6a6' : 'var(--night-dark)'} />
    <path d="M-20 20V9q5-7 10-1 5-7 10-1 5-6 10 1 5-6 10 1v11" fill="#214a3e" stroke="none" />
  </g>
{:else if part === 'prop'}
  <g stroke-width="1.5">
    {#if kind === 0}
      <path d="M-12 9V1h3v-13h-3v-11q12-13 24 0v11H9V1h3v8z" fill="#96684a" />
      <circle cy="-18" r="7" fill="var(--paper-light)" />
      <path d="M-4-8h8V4h-8z" fill="var(--night-dark)" />
      <path d="M0-23v5h4" fill="none" />
      <path d="M0-7v6" stroke={STEEL} />
      <circle r="2.2" fill={STEEL} stroke="none" />
    {:else if kind === 1}
      <path d="M-10 9V-2q10-6 20 0V9L0 5z" fill="#8f9bb8" />
      <path d="M-14-6q-1-9 7-9H7q8 0 7 9L8-7 6 1H-6l-2-8z" fill={STEEL} />
      <path d="M-6-14v-9a6 6 0 0 1 12 0v9z" fill={STEEL} />
      <path d="M-6-22H6M-2-19v3m4-3v3M0-12V0" />
      <path d="M16 9v-38m0 3q-7 3 0 8" fill={STEEL} stroke={STEEL} />
    {:else}
      <path d="M-8 9V6q-15-17 3-26v-5l-3-4H8l-3 4v5Q23-11 8 6v3z" fill="#eef0f4" />
      <path d="M-12-8q4-6 8 0t8 0 8 0M-7 3H7M-4-21h8" fill="none" stroke="#44609c" stroke-width="2.5" />
    {/if}
  </g>
{:else if part === 'fixture'}
  <g stroke-width="1.5">
    {#if kind === 0}
      <rect x="-33" y="-17" width="66" height="34" rx="4" fill={OAK} />
      <path d="M-28-12h56v24h-56z" fill="#3f5f9c" />
      <path d="M-28-12h0M0-12h0m28 0h0m0 24h0M0 12h0m-28 0h0" stroke-width="5" />
      <path d="M-10 0h0m22-3h0m0 6h0m-5-3h0" stroke="var(--paper-dark)" stroke-width="4.5" />
      <path d="m-14 2-20 11" stroke="#c99a6e" />
    {:else}
      <path d="m-21 9-3 8m45-8 3 8" stroke="#8f9bb8" stroke-width="4" />
      <path d="M26-6v-9q-5-5-9 1" fill="none" stroke="#8f9bb8" stroke-width="3" />
      <path d="M-22-7a6 6 0 0 1 10-5 7 7 0 0 1 13 0 6 6 0 0 1 11 5z" fill="#a9c4e6" />
      <path d="M-29-4h58q0 17-14 17h-30q-14 0-14-17z" fill="#b4b7c6" />
      <rect x="-33" y="-8" width="66" height="5" rx="2.5" fill="#d5d3d6" />
    {/if}
  </g>
{:else if part === 'case'}
  <path d="M-19 9h38v5h-3v5h-4v-5h-24v5h-4v-5h-3z" fill={OAK} stroke-width="1.6" />
  <path d="M-18-11q4-3 9 0t9 0 9 0 9 0V9h-36z" fill="#7db6dd" stroke="none" opacity="0.6" />
  <g transform="translate(0 {kind * 2 - 2}) scale({kind === 1 ? -1 : 1} 1)" stroke-width="1.2">
    <path d="M8 0Q1-8-5-1l-5-3v8l5-3Q1 8 8 0z" fill="white" />
    <path d="M4-1h0" stroke-width="2" />
  </g>
  <Glass d="M-18-16h36V9h-36z" />
{:else if part === 'hideaway'}
  <path d="M-11 4h22q0 7-7 9l3 5H-7l3-5q-7-2-7-9z" fill="#d5d3d6" stroke-width="1.8" />
  {#each [-98, 98, -66, 66, -33, 33, 0] as degrees, index (degrees)}
    <path
      d="m0 0-7-7 2-1-3-5 3-1-2-5 3 0 0-4 4-4 4 4 0 4 3 0-2 5 3 1-3 5 2 1z"
      transform="translate(0 3) rotate({degrees}) scale({Math.abs(degrees) > 60 ? 0.75 : 1})"
      fill={index % 4 < 2 ? 'var(--cover)' : 'var(--cover-light)'}
      stroke-width="1.4"
    />
  {/each}
{:else if part === 'door'}
  <path d="M-19-19h38v38h-38z" fill="#5a3826" stroke-width="2.5" />
  <path
    d="M-15 19V-6a15 10 0 0 1 30 0v25zM0-16v35M-11 7h7v8h-7zM4 7h7v8H4z"
    fill="#96684a"
    stroke-width="1.2"
  />
{:else if part === 'exit'}
  <path d="M-14-6h28v19h-28z" fill="var(--teal)" stroke-width="1.2" />
  <path
    d="m-18-6 8 3v13l-8 4zm36 0-8 3v13l8 4zm-36 19h36v5h-36z"
    fill="var(--teal-light)"
    stroke-width="1.2"
  />
  <path d="M-2-5h4l1 7-2 2 2 2v6l2 6H-5l2-6V6l2-2-2-2z" fill="white" stroke-width="1.2" />
{:else if part === 'roof'}
  <path d="M-88-20v-30h14v30m148 0v-30h14v30" fill={WALL} />
  <path d="m-120 0 16-36h208l16 36z" fill="#383a5c" stroke-width="3" />
  <path d="M-66-39H66" stroke-width="7" stroke-dasharray="2 5" stroke-linecap="butt" />
  {#each [-64, 0, 64] as x (x)}
    <g transform="translate({x}) scale({x ? 1 : 1.45})" stroke-width="1.5">
      <path d="M-13 0v-20h-4L0-34l17 14h-4V0z" fill={WALL} />
      <path d="M-6-3v-12a6 6 0 0 1 12 0v12zm6 0v-18m-6 9H6" fill={x > 0 ? '#cfc6a6' : 'var(--night-dark)'} />
    </g>
  {/each}
{:else if part === 'flank'}
  <path d="m20 0-3-13h22L36 0z" fill={WALL} stroke-width="1.5" />
  <g fill="#28584a" stroke-width="1.5">
    <circle cx="28" cy="-28" r="16" />
    <circle cx="28" cy="-52" r="11" />
    <circle cx="28" cy="-68" r="7" />
  </g>
{:else if part === 'skyline'}
  <path
    d="M0 0v-20q14-22 30-4 6-70 14-70t14 68q10-30 34-22 22-14 34 14 14-4 20 14 4-54 11-54t11 52q16-32 40-14 20-6 32 16V0z"
    fill="#0e1f24"
    stroke="none"
  />
{:else if part === 'ground'}
  <path d="m12 12-2-5m5 5V5m3 7 2-5m34 26-2-5m5 5v-7m3 7 2-5" stroke="#24493f" stroke-width="1.5" />
{/if}
