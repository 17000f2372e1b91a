<!-- @component Beams between two posts, running right for `length` squares. -->
<script lang="ts">
  import { CELL } from './shapes';

  interface Props {
    length?: number;
    isOn: boolean;
    /** Whether it is about to switch. */
    warns?: boolean;
    /** Whether it has no power. */
    isDead?: boolean;
    /** Whether the alarm will give it some. */
    isPoised?: boolean;
  }

  const { length = 1, isOn, warns = false, isDead = false, isPoised = false }: Props = $props();
  const beams = $derived([-7, 0, 7].map((y) => `M${-CELL / 2} ${y}h${length * CELL}`).join(''));
</script>

<g stroke-linecap="butt">
  {#if isOn}
    <path d={beams} stroke="var(--red)" stroke-width="4.5" />
    <path d={beams} stroke="white" stroke-width="1.2" />
  {:else if isDead}
    <!-- Only a thread, to show where the beams would be. -->
    <path
      class="dead"
      d="M{-CELL / 2} 0h{length * CELL}"
      stroke={isPoised ? 'var(--red)' : 'var(--faded-ink)'}
      stroke-width={isPoised ? 3 : 1.5}
      stroke-dasharray="2 4"
    />
  {:else}
    <path
      d={beams}
      stroke={warns ? 'var(--red)' : 'var(--faded-ink)'}
      stroke-width={warns ? 2.5 : 1}
      stroke-dasharray="4 4"
    />
  {/if}
</g>
{#each [-CELL / 2, (length - 0.5) * CELL] as x, end (end)}
  <g transform="translate({x})">
    <rect
      x="-4"
      y="-13"
      width="8"
      height="26"
      rx="2"
      fill={isDead ? 'var(--faded-ink)' : '#8d97ab'}
      stroke-width="1.8"
    />
    <path d="M0-7h0M0 0h0M0 7h0" stroke={isOn || warns ? 'var(--red)' : 'var(--ink)'} stroke-width="3.5" />
  </g>
{/each}
