<!-- @component A pawnshop: bare boards, and shelves of what nobody came back for. -->
<script lang="ts">
  import Glass from './Glass.svelte';
  import type { PartProps } from './part';
  import Town from './Town.svelte';

  const { part, kind = 0 }: PartProps = $props();
  const [WOOD, TIN, BLUE, PLUM] = ['#a8744f', '#b4bcc6', '#6c8fc7', '#9a6f9e'];
</script>

{#if part === 'floor'}
  <g fill="none" stroke="#b9a27e" stroke-width="0.8">
    <path d="M-20-20h40m-40 13.3h40M-20 6.7h40M-20-20v40" />
    <path d="M-17-13h0m0 13h0m0 13h0" stroke-width="1.5" />
    <path
      d={['M-6 0q6-4 12 0-6 3-12 0m14 0h7', 'M-8-14h16M0 12h13', 'M-10 14h12M4-12h10'][kind]}
      opacity="0.7"
    />
  </g>
{:else if part === 'top'}
  <path
    d="M-20-15h40M-20-5h40M-20 5h40m-40 10h40M-10-15v10m20-10v10M0-5V5m-19-10V5m9 0v10M10 5v10M0 15v5m0-40v5"
    stroke="#4b3634"
    stroke-width="1.2"
  />
{:else if part === 'face'}
  <path d="M-20 14h40v6h-40z" fill={WOOD} stroke="none" />
  <path d="M-20 14h40" stroke-width="1.2" />
  <g stroke-width="1.1">
    {#if kind === 0}
      <path d="M-16 14V-3h5v17m12 0V-5h5v19" fill={BLUE} />
      <path d="M-11 14V-6h6v20m15 0L6-2l5-1 5 16z" fill="var(--paper-dark)" />
      <path d="M-5 14V0h6v14" fill={PLUM} />
    {:else if kind === 1}
      <path d="M-15 14V4a10 10 0 0 1 20 0v10z" fill={WOOD} />
      <circle cx="-5" cy="4" r="6.5" fill="var(--paper-light)" />
      <path d="M-5 0v4h3" fill="none" />
      <path d="M9 14V3l2-3v-5h3v5l2 3v11z" fill={BLUE} />
    {:else if kind === 2}
      <path d="M-3 2 15-7l2 4L-1 5z" fill={WOOD} />
      <circle cx="-8" cy="5" r="8" fill="var(--paper-dark)" />
      <circle cx="-8" cy="5" r="5.5" fill="var(--paper-light)" />
      <path d="M-10 6 14-5M12-2v5" stroke-width="0.7" />
      <path d="M9 3h6v7H9z" fill="white" />
    {:else if kind === 3 || kind === 6}
      <path d="M-19 1h38v3h-38z" fill={WOOD} />
      <path d="M-15 1v-7h7v7m12 13V7h11v7" fill={kind === 3 ? PLUM : TIN} />
      <path d="M-3 1q-2-8 4-8t4 8m-20 13V8h5v3l6 1v2" fill={kind === 3 ? TIN : BLUE} />
      <circle cx="12" cy="-3" r="4" fill="var(--paper)" />
    {:else if kind === 4}
      <rect x="-15" y="-4" width="30" height="18" rx="5" fill={WOOD} />
      <path d="M-11 0H2v10h-13z" fill="var(--paper-dark)" />
      <path d="M-8 0v10m3.5-10v10M-1 0v10" stroke-width="0.7" />
      <circle cx="8.5" cy="5" r="3.5" fill="var(--paper-light)" />
    {:else}
      <path d="M-8 1v6H5V1" fill="none" stroke={TIN} stroke-width="2" />
      <path d="M-16-2H5q7 0 11-5V7Q12 2 5 2h-21z" fill={TIN} />
      <path d="M-6-2v-4m4 4v-4m4 4v-4" stroke={TIN} stroke-width="1.8" />
      <path d="M-16 6h5v6h-5z" fill="white" />
    {/if}
  </g>
{:else if part === 'front'}
  <path d="M-20-30h40v50h-40z" fill="#4e3530" stroke="none" />
  <g stroke-width="1.2">
    <path d="M-17-18h34v30h-34z" fill="#2c3a55" />
    <path
      d={[
        'M-11 12V2h8v10m6 0q-3-9 3-12v-4h3v4q6 3 3 12',
        'M-6 12V9l5-1V1h-7l4-9h8l4 9H1v7l5 1v3',
        'M-12 12V5h5v-9h12v9h6v7',
      ][kind]}
      fill="#647394"
      stroke="none"
    />
    <path d="M-20-30h10v16a5 5 0 0 1-10 0zM0-30h10v16a5 5 0 0 1-10 0z" fill="#44609c" />
    <path d="M-10-30H0v16a5 5 0 0 1-10 0zm20 0h10v16a5 5 0 0 1-10 0z" fill="#b5ab98" />
  </g>
{:else if part === 'prop'}
  <g stroke-width="1.5">
    {#if kind === 0}
      <path d="M-16-5h32V9h-32z" fill={WOOD} />
      <path d="M-13-17h27v12h-27z" fill={BLUE} />
      <path d="M-10-27H8v10h-18z" fill="var(--paper-dark)" />
      <path d="M-9-5V9M9-5V9M-3 1h6M-3-11h7M-10-24H8" />
      <circle cx="-8" cy="-11" r="2.5" fill="white" stroke="none" />
    {:else if kind === 1}
      <path d="M-14-3h28V9h-28z" fill={WOOD} />
      <path d="M7-3q5-11-4-12L-4-28l-10 15q13-3 17 2 2 3 0 8z" fill={TIN} />
      <ellipse rx="5" ry="10" transform="translate(-8 -20) rotate(32)" fill="#6f7a8c" />
      <path d="M-11-4H2M-5 3H5" stroke-width="2.5" />
    {:else}
      <path d="M-15 9v-33q15-9 30 0V9z" fill={WOOD} />
      <path d="M-11-21h9V0h-9z" fill="#cfd8e0" />
      <path d="M2-21h9V0H2zM-15 3h30M4-10h0" fill="#8a5a3c" />
    {/if}
  </g>
{:else if part === 'fixture'}
  {#if kind === 0}
    <g fill="none" stroke="#9aa3b0">
      <circle cx="-19" cy="4" r="12" />
      <circle cx="19" cy="4" r="12" />
      <path d="M-31 4h24M-19-8v24M7 4h24M19-8v24" stroke-width="0.6" />
      <path d="M-19 4-9-9h22L-2 4zM-2 4l-9-17M19 4l-7-19h7" stroke={BLUE} stroke-width="2.5" />
      <path d="M-15-14h9" stroke={WOOD} stroke-width="4" />
    </g>
  {:else}
    <g fill="#7c5a82" stroke-width="1.5">
      <path d="M-26 12v5m52-5v5" stroke={WOOD} stroke-width="4" />
      <path d="M-27 4v-13q0-8 13-6 14-6 28 0 13-2 13 6V4z" />
      <path d="M-25 2h50v10h-50zM0 2v10" fill={PLUM} />
      <path d="M-32 12V-1a5 5 0 1 1 8 0v13zm56 0V-1a5 5 0 1 1 8 0v13z" />
      <path d="M-14-7h0M0-9h0m14 2h0" stroke-width="2.5" />
      <path d="m8-5 7-2 2 6-7 2z" fill="var(--paper-dark)" stroke-width="1" />
    </g>
  {/if}
{:else if part === 'case'}
  <path d="M-19 7h38v11h-38z" fill={WOOD} stroke-width="1.8" />
  <path d="M-15 10.5h12v4h-12zm18 0h12v4H3z" fill="#8a5a3c" stroke-width="1" />
  <g fill={TIN} stroke-width="1.2">
    {#if kind === 0}
      <path d="M-2-12h5V5h-5z" fill={WOOD} />
      <circle cx="0.5" cy="-3.5" r="5" fill="white" />
      <path d="M0.5-6v3h2" fill="none" />
    {:else if kind === 1}
      <path d="M-9-7h4v-3h6v3h8V4H-9z" />
      <circle cy="-1.5" r="3.5" fill="var(--night)" />
    {:else}
      <path
        d="M-10-2a4 4 0 1 0 8 0 4 4 0 1 0-8 0l3-8M2-2a4 4 0 1 1 8 0 4 4 0 1 1-8 0h-4m12 0 3-8"
        fill="none"
      />
    {/if}
  </g>
  <Glass d="M-16-16h32l3 23h-38z" />
{:else if part === 'hideaway'}
  <path d="M-17 17v-38h34v38m-37 0h6m28 0h6" fill="none" stroke-width="2.5" />
  <g stroke-width="1.5">
    <path d="m-9-19-9 6-1 24h15v-26zm18 0 9 6 1 24H4v-26z" fill="var(--cover)" />
    <path d="m0-20-10 6-1 28h22l-1-28z" fill="var(--cover-light)" />
    <path d="M0-3v17M3 2h0m0 6h0M-8 6h4" />
  </g>
{:else if part === 'door'}
  <path d="M-19-19h38v38h-38z" fill="#9b7048" stroke-width="2.5" />
  <path d="M-10-19v38M0-19v38m10-38v38" stroke-width="1" />
  <path d="M-19-14h38v5h-38zm0 23h38v5h-38z" fill="#6f7a8c" stroke-width="1.2" />
{:else if part === 'exit'}
  <path d="M-13-6h26l5 24h-36z" fill="var(--teal-light)" stroke-width="1.2" />
  <path d="M-18-6h11v17l-11 7z" fill="var(--teal)" stroke-width="1.5" />
  <path d="M-10 5h0M5 0v12M0 7l5 5 5-5" fill="none" stroke-width="2.5" />
{:else if part === 'roof'}
  <path d="M62 0v-44h22V0zm-3-44v-5h28v5zm6-5v-8h6v8m4 0v-11h6v11" fill="#6b463c" />
  <path d="m-120 0 14-24h212l14 24z" fill="#454058" stroke-width="3" />
  <path d="M-112-12h224" stroke-width="1" />
  <path d="M-38 0v-38q38-26 76 0V0z" fill="#6b463c" stroke-width="3" />
  <path d="M-17-38h34M-14-38v12m28-12v12M0-42v24" stroke="var(--paper-dark)" />
  {#each [[-14, -24], [14, -24], [0, -13]] as [cx, cy] (cx)}
    <circle {cx} {cy} r="7" fill="var(--paper-dark)" stroke-width="1.5" />
  {/each}
{:else if part === 'flank'}
  <path d="m12 0-2-26h24L32 0zM8-26q14-9 28 0zm10 5v16m8-16v16" fill="#5c6479" stroke-width="1.5" />
  <path
    d="M46 0q-3-12 3-16l-1-10 4 3h4l4-3-1 10q5 5 3 13 8 0 5-10 7 12-6 13z"
    fill="var(--ink)"
    stroke="#5c6479"
    stroke-width="1"
  />
  <path d="M52-19h0m4 0h0" stroke="var(--paper)" />
{:else if part === 'skyline'}
  <Town />
{:else if part === 'ground'}
  <path
    d="M8 7h10m14 0h10m14 0h14M5 20h3m14 0h12m14 0h10m14 0h3M10 33h14m14 0h8m14 0h10"
    stroke="#353342"
    stroke-width="9"
  />
{/if}
