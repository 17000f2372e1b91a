<!-- @component Marble, pictures and statues. -->
<script lang="ts">
  import Glass from './Glass.svelte';
  import Lamp from './Lamp.svelte';
  import type { PartProps } from './part';
  import Town from './Town.svelte';

  const { part, kind = 0 }: PartProps = $props();
  const [WOOD, STONE, SHADED] = ['#b98a5a', '#dfe3ea', '#8f9bb8'];
</script>

{#if part === 'floor'}
  <g fill="none" stroke="#c9bda2" stroke-width="0.8">
    <path d="M-20 20v-40h40" />
    <path d={['m-13-9 9 6 3 9 7 3M-4-3l6-2', 'm4 14 4-9 7-3', 'm-14 8 8-4m8-17 5 6 7 1'][kind]} />
  </g>
{:else if part === 'top'}
  <path d="M-20-10h40m-40 20h40M-8-10v20M12 10v10m0-40v10" stroke="#36446a" stroke-width="1.2" />
{:else if part === 'face'}
  <path d="M-15-10v24M-5-10v24M5-10v24m10-24v24" stroke="#1a605c" stroke-width="4" stroke-linecap="butt" />
  <path d="M-20 15h40v5h-40z" fill="var(--paper-dark)" stroke="none" />
  <g transform="translate(0 3)" stroke-width="1.2">
    {#if kind === 0}
      <path d="M-15-10h30v19h-30z" fill={WOOD} />
      <path d="M-12-7h24V6h-24z" fill="#a9d6e0" />
      <path d="m-12 6 8-10 5 6 3-3 8 7z" fill="var(--night-light)" stroke="none" />
      <circle cx="7" cy="-3.5" r="1.8" fill="white" stroke="none" />
    {:else if kind === 1}
      <ellipse rx="9" ry="10.5" fill={WOOD} />
      <ellipse rx="6.5" ry="8" fill="var(--night)" />
      <path d="M-4 6q4-8 8 0z" fill="var(--paper)" stroke="none" />
      <circle cy="-2" r="2.8" fill="#e9c39c" stroke="none" />
    {:else if kind === 2 || kind === 5}
      <path d="M-6-9H6v22H-6z" fill={STONE} />
      <path d="M-2-7v18M2-7v18" stroke={SHADED} />
      <path d="M-9-12H9v4H-9zm1 24H8v5H-8z" fill={STONE} />
    {:else if kind === 3}
      <path d="M-12-10h24V9h-24z" fill="var(--paper-light)" />
      <path d="M-12-10h10V2h-10z" fill="#5d7fc4" />
      <path d="M5 2h7v7H5z" fill="#d9a08a" />
      <path d="M-2-10V9m0-7h14" />
    {:else if kind === 4}
      <path d="M-16-9h32V9h-32z" fill={WOOD} />
      <path d="M-13-6h26V6h-26z" fill="var(--paper)" />
      <path d="M-13 6V2q3-3 6.5 0T0 2t6.5 0T13 2v4z" fill="#5d7fc4" stroke="none" />
      <path d="M1 1v-6l5 6zm-1 0v-4l-4 4z" fill="var(--ink)" stroke="none" />
    {:else}
      <path d="M-10-10h20v20h-20z" fill="var(--paper-dark)" />
      <path d="M-7-7H7V7H-7z" fill="#6b4f7d" />
      <path d="M-2 6-3 1h6L2 6z" fill="#a9d6e0" stroke="none" />
      <path d="M-3-2h0M0-4h0m3 2h0" stroke="#f3c9d0" stroke-width="3" />
    {/if}
  </g>
{:else if part === 'front'}
  <path d="M-20-30h40v50h-40z" fill="#3b4870" stroke="none" />
  <g stroke-width="1.2">
    {#if kind === 1}
      <path d="M1-24h17V3L9.5-2 1 3z" fill="#1f6f6a" />
      <path d="M7-9q-4-4 1-7v-3h3v3q5 3 1 7z" fill="var(--paper-dark)" stroke="none" />
    {:else}
      <path d="M3 2v-16a6.5 6.5 0 0 1 13 0V2zm6.5 0v-22M3-11h13" fill="var(--night-dark)" />
    {/if}
    <path d="M-16-24h11V8h-11z" fill={SHADED} />
    <path d="M-12.5-20V6m4-26V6" stroke="#66739a" />
    <path d="M-19-25h17v4h-17z" fill={SHADED} />
  </g>
  <path d="M-20-30h40v5h-40zm0 38h40v12h-40z" fill="#66739a" stroke="none" />
  <path d="M-20-25h40M-20 8h40m-40 6h40" stroke-width="1.2" />
{:else if part === 'prop'}
  <g transform="translate(0 -1) scale(1.18)" fill={STONE} stroke-width="1.5">
    {#if kind === 0}
      <path d="M-7 6v-4l-6-3q0-8 13-9 13 1 13 9L7 2v4z" />
      <ellipse cy="-15" rx="7" ry="8" />
      <path d="M-7-17q7 0 9-5 1 4 5 5M0-15v4h2M-9-6 3 2" fill="none" stroke-width="1" />
    {:else if kind === 1}
      <path d="M-9 6q-2-12 4-17l-7 3-3-4 9-10 1-3 4 2Q13-19 10 6z" />
      <path d="M-6-17h0M3-18l4-1m-2 7h4M6-6h4" />
    {:else}
      <path d="M-11 6V1h3v-17h-3q-5-7 2-7H9q7 0 2 7H8V1h3v5z" />
      <path d="M-8-16H8M-8 1H8M-3-13V-2m6-11V-2" stroke-width="1" />
    {/if}
  </g>
{:else if part === 'fixture'}
  {#if kind === 0}
    <g fill="none" stroke="#c5c3bd">
      <path
        d="M-35 3q11 3 20-5T9-7q6 0 9-5M-9-5l5 10-6 6 1 5h5M-13-3l-3 8-5 4v7h4M11-5l3 7 4-1"
        stroke-width="2.5"
      />
      <path d="M-3-10q-3 6 1 11M2-10q-2 6 1 11M7-10q-1 5 1 9M-29 1v5m5-7v6m5-8v5" stroke-width="1.6" />
    </g>
    <path d="M16-16q8-4 19 2v5l-12-1 10 5-2 3-14-6z" fill="#c5c3bd" stroke-width="1.2" />
    <path d="M22-13h0" stroke-width="3" />
  {:else}
    <path
      d="M-32-3q0-11 13-11 10 0 12 2L27-7l5-3v20l-5-3-34 5q-2 2-12 2-13 0-13-11z"
      fill="#a8987c"
      stroke-width="1.5"
    />
    <path d="M-28-7l17-3m-17 17 17 3M8-9V9m7-17V8m7-15V7" stroke="#44609c" stroke-width="3" />
    <ellipse cx="-20" rx="7" ry="5.5" fill="#c9b994" stroke-width="1.2" />
    <path d="M-22-3v1m0 4v1M-7-7 3 5M-7 7 3-5" stroke-width="1.5" />
  {/if}
{:else if part === 'case'}
  <path d="M-18 9h36v9h-36z" fill="#8a5a3c" stroke-width="1.8" />
  <path d="M-4 13.5h8" stroke="var(--paper)" stroke-width="2.5" />
  <g transform="translate(0 2)" fill="var(--paper-light)" stroke-width="1.3">
    {#if kind === 0}
      <path d="M-4 6q-8-8 1-14v-4h6v4q9 6 1 14zM-6-2H6" fill="#c98f6b" />
    {:else if kind === 1}
      <path d="M-4 5V1C-13-14 13-14 4 1v4z" />
      <path d="M-3-4h0m6 0h0" stroke-width="3.2" />
    {:else}
      <path d="M8 5H0a8 8 0 1 1 8-8z" />
      <path d="M8-1H0a3 3 0 1 1 3-4" fill="none" />
    {/if}
  </g>
  <Glass d="M-18-17h36V9h-36z" />
{:else if part === 'hideaway'}
  <path d="M-10 4h20L7 17H-7z" fill="#b9734a" stroke-width="1.8" />
  {#each [-100, 100, -65, 65, -32, 32, 0] as degrees, index (degrees)}
    <path
      d="M0 0Q-13-13 0-{Math.abs(degrees) > 90 ? 19 : 26} 13-13 0 0z"
      transform="translate(0 3) rotate({degrees})"
      fill={index % 4 < 2 ? 'var(--cover)' : 'var(--cover-light)'}
      stroke-width="1.5"
    />
  {/each}
{:else if part === 'door'}
  <path d="M-19-19h38v38h-38z" fill="#8a5a3c" stroke-width="2.5" />
  <path d="M0-19v38M-15-15h11v30h-11zm19 0h11v30H4z" fill="#a8744f" stroke-width="1.2" />
{:else if part === 'exit'}
  <g stroke-width="1.2">
    <path d="M-12-2h24v6h-24z" fill="var(--teal-dark)" />
    <path d="M-15 4h30v7h-30z" fill="var(--teal)" />
    <path d="M-18 11h36v7h-36z" fill="var(--teal-light)" />
  </g>
{:else if part === 'roof'}
  <path d="M-120 0v-8L0-50 120-8v8z" fill={SHADED} stroke-width="3" />
  <path d="M-92-9 0-41 92-9z" fill="#4d5b85" stroke-width="1.5" />
  <circle cy="-23" r="10" fill={STONE} stroke-width="1.5" />
  <path d="M0-30v7l4 3" fill="none" stroke-width="1.5" />
  <path d="M-16-17q-10-12-18-3t-18 5m68-2q10-12 18-3t18 5" fill="none" stroke={SHADED} stroke-width="3" />
{:else if part === 'flank'}
  <g transform="translate(30)"><Lamp /></g>
{:else if part === 'skyline'}
  <Town />
{:else if part === 'ground'}
  <path d="M0 1h80M0 21h80M20 1v20M60 1v20M1 21v20m39-20v20" stroke="#1d2339" stroke-width="1.5" />
{/if}
