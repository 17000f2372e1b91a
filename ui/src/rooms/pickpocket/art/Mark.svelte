<!-- @component A mark's head and shoulders. The head turns with the gaze and flushes with the mood. -->
<script lang="ts">
  import type { PickpocketGaze, PickpocketMark } from '~/bindings';
  import Face from './Face.svelte';
  import Hat from './Hat.svelte';
  import { looks, type Mood } from './looks';

  const { mark, mood, gaze }: { mark: PickpocketMark; mood: Mood; gaze: PickpocketGaze } = $props();

  const heads: Record<PickpocketMark, string> = {
    banker: 'M72 80h96c2 30 16 52 14 78-2 32-32 44-62 44s-60-12-62-44c-2-26 12-48 14-78z',
    duchess: 'M72 76h96c8 50 0 78-16 100-10 14-20 20-30 20s-24-6-34-20c-16-22-24-50-16-100z',
    captain: 'M68 78h104c6 40 6 70-4 94-8 18-28 26-48 26s-40-8-48-26c-10-24-10-54-4-94z',
    inspector: 'M72 78h96l3 76-13 38q-36 20-72 0l-17-38z',
  };
  const flush: Record<Mood, number> = { carefree: 0, puzzled: 0, wary: 0.12, angry: 0.35, shouting: 0.55 };
  const turns: Record<PickpocketGaze, { features: number; tilt: number; size: number }> = {
    ahead: { features: 15, tilt: 3, size: 1 },
    turning: { features: 4, tilt: -3, size: 1.02 },
    looking: { features: -11, tilt: -10, size: 1.1 },
  };

  const look = $derived(looks[mark]);
  const turn = $derived(turns[gaze]);
</script>

<svg
  viewBox="0 0 240 250"
  aria-hidden="true"
  stroke="var(--ink)"
  stroke-width="5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M6 280q0-62 78-78h72q78 16 78 78z" fill={look.coat} />
  <path d="M94 180h52v30l-26 44-26-44z" fill={mark === 'duchess' ? look.shade : '#fffaf0'} />
  {#if mark === 'duchess'}
    <path
      d="M90 196q-20-8-26 8-20-2-20 16-16 8-4 22-2 18 18 18 20 14 50 0-20-30-18-64zM150 196q20-8 26 8 20-2 20 16 16 8 4 22 2 18-18 18-20 14-50 0 20-30 18-64z"
      fill="#fffaf0"
    />
    <path d="M96 208q24 26 48 0" fill="none" stroke="#fff" stroke-width="9" stroke-dasharray="0 10" />
  {:else}
    <path d="M114 212h12l6 50h-24z" fill={mark === 'banker' ? 'var(--teal)' : '#2c2a38'} stroke-width="4" />
    <path d="M88 194l-26 22 16 8-8 12 50 40zM152 194l26 22-16 8 8 12-50 40z" fill={look.weave} />
  {/if}
  {#if mark === 'captain'}
    <path d="M20 232l34-20 8 14-34 20zM220 232l-34-20-8 14 34 20z" fill="var(--gold)" stroke-width="4" />
  {/if}

  <g class="eased head" style:transform="rotate({turn.tilt}deg) scale({turn.size})">
    {#if mark === 'duchess'}
      <path
        d="M70 80c-26 0-30 26-18 34-14 14-4 34 12 32h112c16 2 26-18 12-32 12-8 8-34-18-34z"
        fill={look.hair}
      />
      <path d="M66 150l7 12-7 12-7-12zM174 150l7 12-7 12-7-12z" fill="var(--teal)" stroke-width="3" />
    {:else}
      <path d="M72 84q-22 4-16 34h128q6-30-16-34z" fill={look.hair} />
      <path d="M70 116c-22-12-24 28 0 28zM170 116c22-12 24 28 0 28z" fill={look.shade} />
    {/if}
    <path d={heads[mark]} fill={look.skin} />
    <path d="M74 84h92v14q-50-4-84 6-6 36 0 62-14-30-8-82z" fill={look.shade} stroke="none" />
    <path d={heads[mark]} fill="var(--red)" fill-opacity={flush[mood]} />
    {#if mark === 'captain'}
      <path
        d="M65 124q8 28 30 26h52q22 2 28-26 12 34-2 54l2 14-14 2-6 16-14-4-20 14-20-14-14 4-6-16-14-2 2-14q-14-20-4-54z"
        fill={look.hair}
      />
      <path d="M84 176l4 12M102 192l3 8M140 192l-3 8" stroke-width="2.5" />
    {/if}
    <Hat {mark} />
    <g class="eased" style:transform="translateX({turn.features}px)">
      <Face {mark} {mood} {gaze} />
    </g>
  </g>

  {#if mood === 'carefree' && gaze === 'ahead'}
    <path d="M208 142v-26l20-6v26m-20-13l20-6" fill="none" stroke="var(--paper)" stroke-width="4" />
    <path d="M204 143h.1M224 137h.1" stroke="var(--paper)" stroke-width="11" />
  {:else if mood === 'angry' || mood === 'shouting'}
    <path
      d="M204 100q4 10 14 8M226 116q-10 2-8 14M208 134q-2-10-14-8M190 118q10-2 8-14"
      fill="none"
      stroke="#ff6a5a"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    height: 100%;
    width: 100%;
    overflow: visible;
  }

  .head {
    transform-origin: 120px 200px;
  }

  .eased {
    transition: transform 160ms ease-out;
  }
</style>
