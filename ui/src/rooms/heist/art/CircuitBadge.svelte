<!-- @component A circuit's sign, half a square wide. Each has its own colour, shape and letter. -->
<script lang="ts" module>
  import type { HeistCircuit } from '~/bindings';

  const SIGNS: Record<HeistCircuit, { shape: string; letter?: string }> = {
    a: { shape: 'M0-11 10.5 8h-21z', letter: 'M-3.4 5 0-3.5 3.4 5M-2 2.6h4' },
    b: { shape: 'M-8-8H8V8H-8z', letter: 'M-2.8-4.5v9H.8a2.4 2.4 0 0 0 0-4.8h-3.4H.4a2.1 2.1 0 0 0 0-4.2z' },
    c: { shape: 'M0-9A9 9 0 0 0 0 9 9 9 0 0 0 0-9z', letter: 'M3-3.2a4 4.5 0 1 0 0 6.4' },
    d: { shape: 'M0-11 11 0 0 11-11 0z', letter: 'M-2.4-4v8h1.8a4 4 0 0 0 0-8z' },
    alarm: { shape: 'M0-9c8 0 5 10 9 14H3a3 3.5 0 0 1-6 0h-6c4-4 1-14 9-14z' },
  };
</script>

<script lang="ts">
  import { CIRCUIT_COLOURS } from '../circuits';

  interface Props {
    circuit: HeistCircuit;
    /** A live circuit's sign throws sparks. */
    isLive?: boolean;
    /** A negative, for what works `unless` the circuit is live. */
    isInverse?: boolean;
  }

  const { circuit, isLive = false, isInverse = false }: Props = $props();
  const { shape, letter } = $derived(SIGNS[circuit]);
  const colour = $derived(CIRCUIT_COLOURS[circuit]);
</script>

<g
  data-circuit={circuit}
  data-live={isLive}
  fill="none"
  stroke="var(--ink)"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#if isLive}
    <path
      d="m0-15 3.5 6.5 7.1-2.1-2.1 7.1L15 0 8.5 3.5l2.1 7.1-7.1-2.1L0 15l-3.5-6.5-7.1 2.1 2.1-7.1L-15 0l6.5-3.5-2.1-7.1 7.1 2.1z"
      transform="rotate(22.5)"
      fill="white"
      stroke-width="1.2"
    />
  {/if}
  <path d={shape} fill={isInverse ? 'var(--ink)' : colour} stroke-width={isInverse ? 3.6 : 1.6} />
  {#if isInverse}<path d={shape} stroke={colour} stroke-width="1.8" />{/if}
  <path d={letter ?? 'M-5 2.5H5'} stroke={isInverse ? colour : 'var(--ink)'} stroke-width="1.9" />
</g>
