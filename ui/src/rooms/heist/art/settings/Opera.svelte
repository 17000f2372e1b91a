<!-- @component An opera house, all velvet and scenery. -->
<script lang="ts">
  import Glass from './Glass.svelte';
  import Lamp from './Lamp.svelte';
  import type { PartProps } from './part';
  import Town from './Town.svelte';

  const { part, kind = 0 }: PartProps = $props();
  const [VELVET, FOLD, CREAM, WOOD] = ['#8349a6', '#4e2769', '#e6d8c3', '#a8683f'];
</script>

{#if part === 'floor'}
  <g fill="none" stroke="#c0b7d0" stroke-width="0.8">
    <path d="M-20 20v-40h40" />
    <path d="M0-7q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7M-20-13q7 0 7-7m26 0q0 7 7 7m0 26q-7 0-7 7m-26 0q0-7-7-7" />
  </g>
{:else if part === 'top'}
  <path d="M-20 0 0-20 20 0 0 20zM-20-20l40 40m0-40-40 40" fill="none" stroke="#3d2750" stroke-width="1.2" />
{:else if part === 'face'}
  <path
    d="M-16-10v30m8-30v30m8-30v30m8-30v30m8-30v30"
    stroke={FOLD}
    stroke-width="2.5"
    stroke-linecap="butt"
  />
  <g stroke-width="1.2">
    {#if kind === 1 || kind === 5}
      <path d="M-14 10V-7h28v17z" fill="var(--night-dark)" stroke={CREAM} />
      {#if kind === 1}
        <path d="M-5 10q5-9 10 0m-5-9h0" fill="#5f5578" stroke="#5f5578" stroke-width="5" />
      {/if}
      <path d="M-16 9h32v9h-32z" fill={CREAM} />
      <path d="M-12 12v4m6-4v4m6-4v4m6-4v4m6-4v4" stroke={FOLD} stroke-width="2.5" stroke-linecap="butt" />
    {:else if kind === 3}
      <path d="M-15-1h15q1 14-7.5 16Q-16 13-15-1z" fill={CREAM} />
      <path d="M0 1h15q1 14-7.5 16Q-1 15 0 1z" fill="#a9c4e6" />
      <path d="M-12 4h2m5 0h2m-8 4q3.5 5 7 0M3 6h2m5 0h2m-8 7q3.5-5 7 0" fill="none" stroke-width="1.5" />
    {:else if kind === 6}
      <path d="M-9-3H9v20H-9z" fill={CREAM} />
      <path d="M-2 10V2l7-2v8" fill="none" />
      <path d="M-3.5 10h0m7-2h0" stroke-width="4" />
    {:else if kind !== 4}
      <circle cy="5" r="10" fill="var(--paper)" stroke="none" opacity="0.2" />
      <path d="M-6 7q0 6 6 6t6-6M0 5v12" fill="none" stroke={CREAM} stroke-width="1.5" />
      <path d="M-6 5h0M0 2h0m6 3h0" stroke="white" stroke-width="4.5" />
    {/if}
    <path d="M-20-10v3q10 9 20 0 10 9 20 0v-3z" fill={VELVET} stroke="none" />
    <path d="M-20-7q10 9 20 0 10 9 20 0" fill="none" stroke={CREAM} />
  </g>
{:else if part === 'front'}
  <path d="M-20-30h40v50h-40z" fill="#5b4570" stroke="none" />
  <g stroke-width="1.2">
    {#if kind === 1}
      <path d="M-10-11h20v25h-20z" fill="#b3a49c" />
      <path d="M-6 9q6-14 12 0zm6-13h0" fill={FOLD} stroke={FOLD} stroke-width="3" />
    {:else}
      <path d="M-13 20V1a13 13 0 0 1 26 0v19zM0-12v32M-13 1h26M0 1l-9-9m9 9 9-9" fill="#2b2148" />
    {/if}
  </g>
  <path d="M-20-30h40v13h-40z" fill={FOLD} stroke="none" />
  <path d="M-20-17h40" stroke-width="1.5" />
  <path d="M-15-23h0m10 0h0m10 0h0m10 0h0" stroke="var(--paper)" stroke-width="4.5" />
{:else if part === 'prop'}
  <g stroke-width="1.5">
    {#if kind === 0}
      <path d="M-7-21V3m4-23V0m4-18v13m4-13v8" stroke={CREAM} stroke-width="0.8" />
      <path
        d="M-14 9v-34q4-7 11-2t17 2q3 4 0 10L-3 5h6v4zm4-6L9-18q-7 0-13-4-4-2-6 0z"
        fill="#c9a27a"
        fill-rule="evenodd"
      />
    {:else if kind === 1}
      <path d="M-5-15q-9 1-6 8 3 3 0 5-7 11 11 11T11-2q-3-2 0-5 3-7-6-8z" fill={WOOD} />
      <path d="M0-27V-3M-3 2h6" stroke-width="3" />
      <path d="M-6-5q2 3 0 6M6-5q-2 3 0 6" fill="none" stroke-width="1" />
      <circle cy="-27" r="2.8" fill={WOOD} />
    {:else}
      <path d="M-15 9q1-12 10-16l-4-9H9L5-7q9 4 10 16z" fill="#a9c4e6" />
      <path d="M-5-7H5M-4-3-7 9M4-3 7 9" stroke-width="1" />
      <path d="M-5-19q-9-1-8-10 3 5 9 5zm10 0q9-1 8-10-3 5-9 5z" fill={CREAM} />
      <path d="M-7-17a7 8 0 0 1 14 0z" fill="#b4bcc6" />
    {/if}
  </g>
{:else if part === 'fixture'}
  <g stroke-width="1.3">
    {#if kind === 0}
      {#each [-9, 8] as y (y)}
        {#each [-25.5, -8.5, 8.5, 25.5] as x (x)}
          <g transform="translate({x} {y})">
            <path d="M-7 4v-7q0-6 7-6t7 6v7z" fill={VELVET} />
            <path d="M-8 0v7H8V0H6v3H-6V0z" fill="#a273c0" />
          </g>
        {/each}
      {/each}
    {:else}
      <path d="M-22-17H0q9 0 13 8t12 8q7 1 7 9t-8 9h-46z" fill="#544a6b" />
      <path d="M-17-12H0q6 0 9 7t13 8q5 1 5 5t-5 4h-39z" fill="#9b7a5a" />
      <path d="M-15-7H4M-15-2H9M-15 3h33M-15 8h39" stroke-width="0.6" />
      <path d="M-32-17h10v34h-10z" fill={CREAM} />
      <path d="M-25-14v29" stroke-width="6" stroke-dasharray="2 2 2 2 2 4" stroke-linecap="butt" />
    {/if}
  </g>
{:else if part === 'case'}
  <Glass d="M-17-14h34v27h-34z" />
  <path d="M-16-10Q0 8 16-10" fill="none" stroke-width="5.5" />
  <path d="M-16-10Q0 8 16-10" fill="none" stroke={VELVET} stroke-width="3" />
  <path d="M-18-13h4v26h28v-26h4v31h-36z" fill={WOOD} stroke-width="1.5" />
  <circle cx="-16" cy="-15" r="3.2" fill={CREAM} stroke-width="1.5" />
  <circle cx="16" cy="-15" r="3.2" fill={CREAM} stroke-width="1.5" />
{:else if part === 'hideaway'}
  <g stroke-width="1.5">
    <path d="M-14-20h28l4 35q-5 4-9 0-5 5-9 0-4 5-9 0-4 4-9 0z" fill="var(--cover)" />
    <path d="M-7-20-9 15q5 5 9 0 4 5 9 0L7-20zM0-3v18" fill="var(--cover-light)" />
    <path d="M-17-23h34v5q-4 5-8.5 0Q4-13 0-18q-4 5-8.5 0-4.5 5-8.5 0z" fill="var(--cover)" />
  </g>
{:else if part === 'door'}
  <path d="M-19-19h38v38h-38z" fill={FOLD} stroke-width="2.5" />
  <path d="M0-19v38M-19 0 0 19 19 0M-19 19 0 0l19 19" fill="none" stroke={VELVET} stroke-width="1.2" />
  <path d="M-16-16h32v32h-32z" fill="none" stroke={CREAM} stroke-width="1.5" stroke-dasharray="0 4" />
  <circle cx="-10" cy="-9" r="4" fill={CREAM} stroke-width="1.2" />
  <circle cx="10" cy="-9" r="4" fill={CREAM} stroke-width="1.2" />
{:else if part === 'exit'}
  <g transform="translate(0 6)" stroke-width="1.2">
    <path d="M0 0h15A15 11 0 0 0 0-11z" fill="var(--teal-dark)" />
    <path d="M0 0h15A15 11 0 0 1 0 11zM0 0l-10 8A15 11 0 0 0 0 11z" fill="var(--teal)" />
    <path d="M0 0h-15a15 11 0 0 0 5 8zm0 0-10-8a15 11 0 0 0-5 8z" fill="var(--teal-light)" />
    <circle r="2.5" fill={CREAM} />
  </g>
{:else if part === 'roof'}
  <path d="M-70 0-150-150h50zM70 0l80-150h-50z" fill="var(--paper)" stroke="none" opacity="0.1" />
  <path d="M-54-12C-54-58 54-58 54-12z" fill="#4d6f86" stroke-width="3" />
  <path d="M-32-12Q-30-40 0-46q30 6 32 34M-11-12Q-11-36 0-46q11 10 11 34" fill="none" stroke-width="1.2" />
  <path d="M-6-46v-8l6-9 6 9v8zM-120 0v-22l8-9 8 9v9h208v-9l8-9 8 9V0z" fill="#8a6f9a" />
  <path d="M-96-6H98" stroke="var(--paper)" stroke-width="4" stroke-dasharray="0 12" />
{:else if part === 'flank'}
  <g transform="translate(30)"><Lamp /></g>
{:else if part === 'skyline'}
  <Town />
{:else if part === 'ground'}
  <path
    d="M0 20a20 20 0 0 1 40 0 20 20 0 0 1 40 0M0 20q20 0 20 20a20 20 0 0 1 40 0q0-20 20-20"
    fill="none"
    stroke="#352e50"
    stroke-width="1.5"
  />
{/if}
