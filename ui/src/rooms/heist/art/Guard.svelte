<script lang="ts">
  interface Props {
    /** Clockwise from the right of the screen, under 360. */
    degrees: number;
    /** Picks his face. */
    kind?: number;
    /** A sign over his head. */
    says?: string;
    isAlarmed?: boolean;
  }

  const { degrees, kind = 0, says, isAlarmed = false }: Props = $props();

  const SKINS = ['#e9c39c', '#b57e56', '#f3d2b8', '#8a5a3c'];
  const UNIFORM = '#3d56a3';
  const HANDS = { right: '7 4', left: '-7 4', down: '9 6', up: '11 -4' };
  const heading = $derived(
    degrees === 90 ? 'down' : degrees === 270 ? 'up' : degrees > 90 && degrees < 270 ? 'left' : 'right',
  );
  const skin = $derived(SKINS[kind % SKINS.length]);
  const isSideways = $derived(heading === 'left' || heading === 'right');
</script>

{#snippet torch()}
  <g transform="translate({HANDS[heading]}) rotate({degrees})" stroke-width="1.5">
    <path d="M-2-2.5h9v5h-9z" fill="#8d97ab" />
    <path d="m7-2.5 5-2.5V5L7 2.5z" fill="var(--caption)" />
    <circle r="3" fill={skin} />
  </g>
{/snippet}

<ellipse cy="15" rx="13" ry="4.5" fill="var(--ink)" stroke="none" opacity="0.35" />
{#if heading === 'up'}{@render torch()}{/if}
<g transform={heading === 'left' ? 'scale(-1 1)' : undefined} stroke-width="1.8">
  <path d="M-5 10v5m10-5v5" stroke-width="6" />
  <path d="M-10 11Q-14-5 0-5t10 16z" fill={UNIFORM} />
  <path d="M-10 9h20" stroke-width="3" />
  {#if heading === 'down'}<path d="M-5 3h0M0 9h0" stroke="var(--caption)" stroke-width="3.5" />{/if}
  <circle cy="-9" r="9" fill={skin} />
  {#if isSideways}
    <path d="M8-10q5 3 0 5" fill={skin} stroke-width="1.4" />
    <path d="M4-9h0M3-3.5h5" stroke-width="2.6" />
    <path d="M-9-12c-7-8 14-17 19-9l-2 8z" fill={UNIFORM} />
    <path d="m-9-12 17-2 6 3z" fill="var(--ink)" />
    <circle cx="5" cy="-18" r="2" fill="var(--caption)" stroke-width="1" />
  {:else}
    <path d="M-9-13c-10-14 28-14 18 0z" fill={UNIFORM} />
    {#if heading === 'down'}
      <path d="M-9-14q9-2 18 0-9 6-18 0z" fill="var(--ink)" />
      <circle cy="-19" r="2" fill="var(--caption)" stroke-width="1" />
      <path d="M-3.5-8h0m7 0h0M-4-3q4-3 8 0" fill="none" stroke-width="2.5" />
    {:else}
      <path d="M-9-13H9q0 8-9 8t-9-8z" fill="#4a3528" />
    {/if}
  {/if}
</g>
{#if heading !== 'up'}{@render torch()}{/if}
{#if says}
  <g transform="translate(14 -29)">
    <path
      d="M-7 6A9 9 0 1 1-2 9l-7 3z"
      fill={isAlarmed ? 'var(--red)' : 'var(--paper-light)'}
      stroke-width="1.8"
    />
    <text
      class="title"
      y="5.5"
      font-size="15"
      text-anchor="middle"
      stroke="none"
      fill={isAlarmed ? 'white' : 'var(--ink)'}
    >
      {says}
    </text>
  </g>
{/if}
