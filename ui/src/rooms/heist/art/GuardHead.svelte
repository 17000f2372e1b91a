<!-- @component A guard's head round the origin. His features slide across it, so that it seems to turn. -->
<script lang="ts">
  import type { HeistMood } from '~/bindings';
  import type { Point } from '~/gestures';
  import type { Uniform } from './uniforms';

  interface Props {
    /** The way he looks, one unit long. */
    gaze: Point;
    skin: string;
    hair: string;
    uniform: Uniform;
    mood: HeistMood;
  }

  const { gaze, skin, hair, uniform, mood }: Props = $props();

  const BROWS: Record<HeistMood, string> = {
    calm: 'M-6-3-1.5-2M6-3 1.5-2',
    startled: 'M-6-6q2-2 4-1M6-6q-2-2-4-1',
    going: 'M-6-3.5-1-1M6-3.5 1-1',
    looking: 'M-6-2h4M2-4q2-2 4 0',
    returning: 'M-6-1.5-2-3.5M6-1.5 2-3.5',
    alarmed: 'M-6-4-1-1M6-4 1-1',
  };
  const isTurnedAway = $derived(gaze.y < -0.9);
  const isAgape = $derived(mood === 'startled' || mood === 'alarmed');
</script>

<path d="M-10 1h0m20 0h0" stroke-width="6.5" />
<path d="M-10 1h0m20 0h0" stroke={skin} stroke-width="3.5" />
<circle r="10" fill={skin} />
{#if isTurnedAway}<path d="M-10-3H10Q11 7 0 6-11 7-10-3z" fill={hair} stroke-width="1.4" />{/if}
<g
  class="turns"
  style:translate="{gaze.x * 4.5}px {gaze.y}px"
  visibility={isTurnedAway ? 'hidden' : undefined}
>
  {#if mood === 'startled'}
    <path d="M-3.5-1.5h0m7 0h0" stroke-width="7.5" />
    <path d="M-3.5-1.5h0m7 0h0" stroke="white" stroke-width="5.5" />
  {/if}
  <path d="M-3.5-.5h0m7 0h0" stroke-width="2.5" />
  <path d={BROWS[mood]} fill="none" stroke-width="1.5" />
  {#if isAgape}<ellipse cy="7.5" rx="2.5" ry="3" fill="var(--red-dark)" stroke-width="1.2" />{/if}
  <path d="M0 3Q6 1 7.5 7 3 7 0 5-3 7-7.5 7-6 1 0 3z" fill={hair} stroke-width="1" />
  <circle class="turns" style:translate="{gaze.x * 3}px" cy="2" r="2.4" fill={skin} stroke-width="1.2" />
</g>
<g class={['hat', { isOff: mood === 'startled' }]}>
  <path d={uniform.hat} fill={uniform.felt} />
  {#if !isTurnedAway}
    <g class="turns" style:translate="{gaze.x * 6}px">
      {#if uniform.hasPeak}<path d="M-9-5.5H9Q0-1-9-5.5z" fill="var(--ink)" />{/if}
      <circle cy="-10" r="2.2" fill="var(--caption)" stroke-width="1" />
    </g>
  {/if}
</g>

<style>
  .turns,
  .hat {
    transition:
      translate 160ms ease-out,
      rotate 160ms ease-out;
  }
  .isOff {
    translate: -2px -7px;
    rotate: -16deg;
  }
</style>
