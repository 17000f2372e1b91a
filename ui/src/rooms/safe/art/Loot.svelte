<!-- @component A prize, about 180 across, standing on y = 80. -->
<script lang="ts">
  import type { SafeLoot } from '~/bindings';
  import { brass } from './paints';
  import { times } from './shapes';

  const { loot }: { loot: SafeLoot } = $props();

  const VELVET = { light: '#7a4b94', dark: '#532f69' };
  const BARS = [-58, 0, 58, -29, 29, 0].map((x, index) => ({ x, y: index < 3 ? 80 : index < 5 ? 42 : 4 }));
  const PEARLS = times(11).map((index) => {
    const angle = (index / 10) * Math.PI;
    return { x: -46 * Math.cos(angle), y: -42 + 62 * Math.sin(angle) };
  });
</script>

{#snippet cushion()}
  <path d="M-78 44q78-22 156 0 12 18 0 34-78 8-156 0-12-16 0-34z" fill={VELVET.light} />
  <path d="M-80 62q80 14 160 0" fill="none" stroke="var(--gold)" stroke-dasharray="1 9" />
  <path d="M-80 60l-12 20h14zM80 60l12 20H78z" stroke-width="3.5" />
{/snippet}

<g stroke="var(--ink)" stroke-width="5" stroke-linejoin="round" stroke-linecap="round" fill="var(--gold)">
  {#if loot === 'cash'}
    <path d="M-20-42l-20-36q16-8 24 2 14-14 28-2 12-10 28 0L20-42z" fill="#e3cf9f" />
    <path d="M-20-42C-62-18-80 26-72 56q4 24 34 24h76q30 0 34-24 8-30-10-74T20-42z" fill="#e3cf9f" />
    <path d="M44-12c22 36 24 78-14 82h-78q4 7 12 7h74c42 0 38-58 6-89z" fill="#bfa56d" stroke="none" />
    <rect x="-27" y="-49" width="54" height="13" rx="6.5" fill="#b0642c" />
    <path
      d="M18 0C8-12-20-10-19 6s38 10 38 28S-10 52-20 40M0-20v82"
      fill="none"
      stroke="#2f6f4f"
      stroke-width="9"
    />
    <path d="M-52 8q-8 16-8 30" fill="none" stroke={brass.shine} />
  {:else if loot === 'pearls'}
    <path d="M-12 40h24v26l34 14h-92l34-14z" fill={brass.mid} />
    <path d="M-20-84h40q0 30 50 38Q74 30 0 56-74 30-70-46q50-8 50-38z" fill={VELVET.dark} />
    <ellipse cy="-84" rx="20" ry="6" fill={VELVET.light} />
    {#each PEARLS as { x, y }, index (index)}
      <circle cx={x} cy={y} r="10" fill="#fff" stroke-width="3.5" />
      <path d="M{x + 5} {y}a5 5 0 01-5 5" fill="none" stroke="#c5bfe0" stroke-width="3" />
    {/each}
    <path d="M0 24l16 17L0 64l-16-23z" stroke-width="4" />
    <path d="M0 34l7 7-7 11-7-11z" fill="var(--teal-light)" stroke-width="2" />
  {:else if loot === 'bullion'}
    {#each BARS as { x, y }, index (index)}
      <g transform="translate({x} {y})">
        <path d="M-21-38l8-12h34l0 12z" fill="var(--caption)" stroke-width="4" />
        <path d="M-29 0l8-38h42l8 38z" />
        <path d="M-25-3l2-7h46l2 7z" fill={brass.mid} stroke="none" />
        <path d="M-15-30l-2 11M-7-30h8" stroke={brass.shine} stroke-width="4" />
      </g>
    {/each}
  {:else if loot === 'diamond'}
    {@render cushion()}
    <path d="M-42-68h84l34 40L0 52l-76-80z" fill="#8fdcea" />
    <path d="M-26-28L0-66l26 38L0 48z" fill="#f2fdff" stroke="none" />
    <path d="M26-28h48L2 48zM-42-66l16 38h-48z" fill="#54b4cf" stroke="none" />
    <path d="M-76-28H76M-42-68l16 40L0-68l26 40 16-40M-26-28L0 52l26-80" fill="none" stroke-width="3" />
    <path d="M-42-68h84l34 40L0 52l-76-80z" fill="none" />
  {:else}
    {@render cushion()}
    <path d="M-52 10c-10-74 114-74 104 0z" fill="var(--red-dark)" />
    <path d="M-56 30l-16-72 38 36L0-62 34-6l38-36-16 72z" />
    <path d="M-56-14l7 30M-3-42l-13 24" stroke={brass.shine} stroke-width="4" />
    <path d="M-72-56a8 8 0 10.1 0zM72-56a8 8 0 10.1 0zM0-82a10 10 0 10.1 0z" fill="#fff" stroke-width="4" />
    <path d="M0-18l13 17L0 16-13-1z" fill="var(--teal-light)" stroke-width="3.5" />
    <path d="M-36 5a6 6 0 10.1 0zM36 5a6 6 0 10.1 0z" fill="var(--red)" stroke-width="3" />
    <rect x="-64" y="26" width="128" height="24" rx="12" fill="#fff" />
    <path d="M-44 35v6M-22 35v6M0 35v6M22 35v6M44 35v6" />
  {/if}
</g>
