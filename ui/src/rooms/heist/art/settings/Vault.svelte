<!-- @component A bank's vault, deep underground: steel plate and deposit boxes. -->
<script lang="ts">
  import Glass from './Glass.svelte';
  import type { PartProps } from './part';

  const { part, kind = 0 }: PartProps = $props();
  const [STEEL, DULL, DARK] = ['#b4bfca', '#8492a2', '#3a4350'];
</script>

{#if part === 'floor'}
  <g fill="none" stroke="#aab4bd">
    <path d="M-20 20v-40h40" stroke-width="1.2" />
    <path d="M-16-16h0m32 0h0m0 32h0m-32 0h0" />
    <path d="m-9-5 4-4m10 0 4 4m0 10L5 9M-5 9-9 5m7-3 4-4" stroke-width="1.5" opacity="0.55" />
  </g>
{:else if part === 'top'}
  <path d="M-20 20 20-20M-20 0 0-20M0 20 20 0" stroke="#343a44" stroke-width="5" stroke-linecap="square" />
{:else if part === 'face'}
  <g stroke-width="1">
    {#if kind === 2}
      <circle cy="5" r="13.5" fill={DULL} stroke-width="1.3" />
      <circle cy="5" r="10" fill={STEEL} />
      <path d="M-7 5H7M-3.5-1l7 12m0-12-7 12" stroke-width="1.8" />
      <circle cy="5" r="2.5" fill={DULL} />
    {:else if kind === 5}
      <path d="M-14-6h28v22h-28z" fill={DULL} />
      <circle cy="5" r="9" fill="var(--ink)" />
      <path d="M0 5q-8-3-2-8zm0 0q3-8 8-2zm0 0q8 3 2 8zm0 0q-3 8-8 2z" fill={STEEL} stroke={STEEL} />
    {:else}
      <path d="M-18-8h36v25h-36z" fill={kind % 2 ? STEEL : '#9eabb9'} />
      <path d="M-18 0h36M-18 8.5h36M-6-8v25M6-8v25" />
      <path d="M-12-4h25m-25 8.3h25m-25 8.4h25" stroke-width="2" stroke-dasharray="0 12" />
      {#if kind === 3}
        <path d="M-6 0H6v8.5H-6z" fill="var(--ink)" />
        <path d="m6 0 6 3v9L6 8.5z" fill="#dde3e8" />
      {/if}
    {/if}
  </g>
{:else if part === 'front'}
  <path d="M-20-30h40v50h-40z" fill={DARK} stroke="none" />
  <path d="M-20-22 0 10l20-32" fill="none" stroke="#566272" stroke-width="5" />
  <path d="M-20-30h40v9h-40zm0 40h40v10h-40z" fill="#66727f" stroke="none" />
  <path d="M-20-21h40m-40 31h40" stroke-width="1.2" />
  <path d="M-15-25h31m-31 40h31" stroke-dasharray="0 10" />
{:else if part === 'prop'}
  <g stroke-width="1.5">
    {#if kind === 0}
      <rect x="-15" y="-26" width="30" height="35" rx="3" fill="#5f7f9c" />
      <path d="M-11-22h22V5h-22zM-13-17h4m-4 17h4M7-12v8" fill="#7c9bb7" />
      <circle cx="-2" cy="-9" r="5.5" fill="var(--paper-light)" />
      <path d="m-2-9 2-3" />
    {:else if kind === 1}
      <path d="M-13-27h26V9h-26z" fill={STEEL} />
      <path d="M-13-15h26M-13-3h26M-4-20h8M-4-8h8M-4 4h8" />
      <path d="M-3-24h6m-6 12h6M-3 0h6" stroke="white" />
    {:else}
      <path d="M-10-23h20V4h-20z" fill={DULL} />
      <path d="M-15-28h30v6h-30zm0 31h30v6h-30z" fill={STEEL} />
      <path d="M-6-18V0M6-18V0" stroke-width="2" stroke-dasharray="0 5.5" />
    {/if}
  </g>
{:else if part === 'fixture'}
  {#if kind === 0}
    {#each [[-17, 0, 1], [10, -6, 0.7], [26, 7, 0.55]] as [x, y, size] (x)}
      <g transform="translate({x} {y}) scale({size})">
        <circle
          r="15"
          fill="none"
          stroke="#66727f"
          stroke-width="6"
          stroke-dasharray="4.71"
          stroke-linecap="butt"
        />
        <circle r="13.5" fill="#66727f" stroke="none" />
        <circle
          r="7.5"
          fill="none"
          stroke={DARK}
          stroke-width="5"
          stroke-dasharray="8 3.78"
          stroke-linecap="butt"
        />
        <circle r="2.5" fill={STEEL} stroke="none" />
      </g>
    {/each}
  {:else}
    <g stroke-width="1.5">
      <path d="M-34-10h68v6h-68zm0 14h68v6h-68z" fill={DULL} />
      <path d="M-29-14h6v28h-6zm52 0h6v28h-6z" fill="#566272" />
      <circle r="17" fill="#66727f" />
      <circle r="9" fill="none" stroke={STEEL} stroke-width="2" />
      <path d="M-13 0h26M-6.5-11l13 22m0-22-13 22" stroke={STEEL} stroke-width="2" />
      <circle r="3.5" fill={DARK} />
    </g>
  {/if}
{:else if part === 'case'}
  <path d="M-9-15V10m9-25V10m9-25V10M-18-3h36" stroke="#66727f" stroke-width="1" />
  <Glass d="M-18-16h36v26h-36z" />
  <path d="M-19-17h7l-7 7zm38 0h-7l7 7zM-19 10h38v8h-38z" fill={DULL} stroke-width="1.5" />
  <path d="M-14 14h29" stroke-dasharray="0 7" />
{:else if part === 'hideaway'}
  <g stroke-width="1.5">
    <path d="m-4-18-3-6h14l-3 6q12 5 10 20h-28q-2-15 10-20zm0 0h8" fill="var(--cover-light)" />
    <path
      d="m-13-1-4-4 9-1-1 5q9 4 9 16-9 4-18 0-2-11 5-16zM9-1 8-6l9 1-4 4q7 5 5 16-9 4-18 0Q0 3 9-1z"
      fill="var(--cover)"
    />
    <path d="M-13 6h8v6h-8zm0 0 4 3 4-3M5 6h8v6H5zm0 0 4 3 4-3" fill="var(--paper)" stroke-width="0.8" />
  </g>
{:else if part === 'door'}
  <path d="M-19-19h38v38h-38z" fill={DARK} stroke-width="2.5" />
  <circle r="17" fill={DULL} stroke-width="1.5" />
  <circle r="14" fill="none" stroke-dasharray="0 7.33" />
  <circle r="11" fill={STEEL} stroke-width="1.2" />
{:else if part === 'exit'}
  <path d="m-16 5 4-9 9 1 7-2 9 3 3 8-3 8-8 3-9-1-9-3z" fill="var(--teal-light)" stroke-width="1.2" />
  <ellipse cy="6" rx="11" ry="8" fill="var(--teal-dark)" stroke-width="1.2" />
  <path d="M-4-4v16M4-4v16M-4 1h8M-4 6h8" stroke="white" stroke-width="1.5" />
{:else if part === 'roof'}
  <path d="M-90 0v-22q0-10 10-10h36v-300M84 0v-330" fill="none" stroke-width="14" stroke-linecap="butt" />
  <path
    d="M-90 0v-22q0-10 10-10h36v-300M84 0v-330"
    fill="none"
    stroke="#566272"
    stroke-width="10"
    stroke-linecap="butt"
  />
  <path d="M-4 0v-330h48V0z" fill="#1a171b" />
  <path d="M20-330v286" stroke={DULL} />
  <path d="M0 0v-44h40V0z" fill={DARK} />
  <path
    d="m4-38 32 17L4-4m32-34L4-21 36-4M4-38v34m16-34v34m16-34v34"
    fill="none"
    stroke={DULL}
    stroke-width="1.5"
  />
  <circle cx="84" cy="-26" r="10" fill="var(--paper-dark)" />
  <path d="m84-26 5-5" />
{:else if part === 'flank'}
  <path d="M0-52h600v12H0z" fill="#566272" />
  <path d="M22-56h7v20h-7zm160 0h7v20h-7z" fill="#66727f" />
{:else if part === 'ground'}
  <path d="M0 1h80M0 21h80M20 1v20M60 1v20M1 21v20m39-20v20" stroke="#181417" stroke-width="2.5" />
  <path d="M23 4h34v14H23z" fill="#2f2628" stroke="none" />
{/if}
