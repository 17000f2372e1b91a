<!-- @component The body that both thieves share. It is drawn facing right, and a `Piece` turns it the way it goes. -->
<script lang="ts" module>
  import type { Prize } from '~/bindings';

  export interface BurglarProps {
    haul?: number;
    keys?: number;
    /** Whether he still has the key that he lifted earlier in a job. */
    hasPass?: boolean;
    pose?: 'sneak' | 'peek' | 'caught';
    /** What he holds over his head. */
    aloft?: Prize;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { goodsUrl } from '~/shared/jobs/goods';
  import Key from './Key.svelte';
  import Legs from './Legs.svelte';
  import Limb from './Limb.svelte';
  import Trophy from './Trophy.svelte';

  interface Props extends BurglarProps {
    jersey: string;
    stripes: string;
    trousers: string;
    /** The head, drawn round the origin. */
    children: Snippet;
  }

  const {
    haul = 0,
    keys = 0,
    hasPass,
    pose = 'sneak',
    aloft,
    jersey,
    stripes,
    trousers,
    children,
  }: Props = $props();
  const id = $props.id();

  const isCaught = $derived(pose === 'caught');
  const hasHandsUp = $derived(isCaught || aloft !== undefined);
  const sackSize = $derived(haul === 0 ? 0.62 : Math.min(0.85 + haul * 0.1, 1.25));
</script>

{#snippet glove(x: number, y: number)}
  <circle cx={x} cy={y} r="3.2" fill="white" stroke-width="1.5" />
{/snippet}

<g class="burglar" data-pose={pose} stroke-width="1.8">
  {#if pose === 'peek'}
    <clipPath {id}><path d="M-20-45h40v41h-40z" /></clipPath>
    <g clip-path="url(#{id})">
      <g transform="translate(0 -12) scale(0.9)"><g class="peeking">{@render children()}</g></g>
    </g>
    {@render glove(-11, -4)}
    {@render glove(11, -4)}
  {:else}
    <Legs gait="stride" stance={3.5}>
      <Limb d="M0 0l3 4.5-3 4" colour={trousers} />
      <path d="M-2 7.5 2 8l4.5 5Q-1 13-2 7.5z" fill="var(--ink)" stroke-width="1.5" />
    </Legs>
    <g transform="{hasHandsUp ? 'translate(-12 0)' : 'translate(-6 -9) rotate(32)'} scale({sackSize})">
      <path d="M-2 1-5-4H4L2 1C16 8 11 19 0 19S-16 8-2 1z" fill={haul > 0 ? 'var(--gold)' : '#b59a6c'} />
      <path d="M-3 1h6M-6 9q-2 4 2 6" fill="none" stroke-width="1.4" />
    </g>
    {#if hasHandsUp}
      {const reach = $derived(isCaught ? { x: 20, y: -27 } : { x: 12, y: -35 })}
      {#each [-1, 1] as side (side)}
        <Limb d="M{side * 6}-4Q{side * 22}-8 {side * reach.x} {reach.y}" colour={jersey} />
      {/each}
    {/if}
    <path d="M-8.5 6C-11-4-5-10 1-10S11-3 8 6z" fill={jersey} />
    <path d="M-7.5-2.5H8M-8 2.5H8" stroke={stripes} stroke-width="2.4" stroke-linecap="butt" />
    {#each { length: Math.min(keys, 3) }, index (index)}
      <g transform="translate({14 - index * 5} 9) rotate(100) scale(0.5)"><Key /></g>
    {/each}
    <g transform={hasHandsUp ? 'translate(0 -19)' : 'translate(3 -19) rotate(6)'}>{@render children()}</g>
    {#if isCaught}
      {@render glove(-20, -28)}
      {@render glove(20, -28)}
      <path d="M-13-35q-7-2-6-6 4-2 6 6zm26 0q7-2 6-6-4-2-6 6z" fill="#a9e4f5" stroke-width="1.1" />
    {:else if aloft}
      <g transform="translate(0 -47)"><Trophy prize={aloft} /></g>
      {@render glove(-12, -35)}
      {@render glove(12, -35)}
    {:else}
      {#if hasPass}<image href={goodsUrl('key')} x="10" y="-25" width="24" height="24" data-pass />{/if}
      <Limb d="M4-3l7 4 5-6" colour={jersey} width={3} />
      <path d="M13.5-6q3-4 6-1t1 6l-2-2-1 2-1.5-2q-3 0-2.5-3z" fill="white" stroke-width="1.4" />
    {/if}
  {/if}
</g>

<style>
  .burglar {
    scale: var(--way, 1) 1;
  }
  [data-pose='caught'] {
    animation: start 300ms ease-out;
  }
  .peeking {
    animation: peek 350ms ease-out;
  }
  @keyframes start {
    40% {
      translate: 0 -8px;
    }
  }
  @keyframes peek {
    from,
    40% {
      translate: 0 24px;
    }
  }
</style>
