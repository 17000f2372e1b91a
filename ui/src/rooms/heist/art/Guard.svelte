<!-- @component A guard with his torch, who acts out his mood. -->
<script lang="ts">
  import type { HeistMood, HeistSetting } from '~/bindings';
  import { t } from '~/messages';
  import GuardHead from './GuardHead.svelte';
  import Legs from './Legs.svelte';
  import Limb from './Limb.svelte';
  import { directionOf, shortWayRound } from './angles';
  import Speech from './Speech.svelte';
  import { UNIFORMS } from './uniforms';

  interface Props {
    /** Clockwise from the right of the screen. */
    degrees: number;
    /** Picks his face. */
    kind?: number;
    setting?: HeistSetting;
    mood?: HeistMood;
  }

  const { degrees, kind = 0, setting = 'museum', mood = 'calm' }: Props = $props();

  const FACES = [
    { skin: '#e9c39c', hair: '#6b4226' },
    { skin: '#b57e56', hair: '#2b2430' },
    { skin: '#f3d2b8', hair: '#c8682b' },
    { skin: '#96623f', hair: '#d8d4dc' },
  ] as const;
  /** His free arm, on the left of the drawing, and where it ends. */
  const ARMS: Record<HeistMood, { elbow: string; hand: [number, number] }> = {
    calm: { elbow: '-16-2', hand: [-12, 4] },
    startled: { elbow: '-17-10', hand: [-19, -19] },
    going: { elbow: '-17-3', hand: [-13, 2] },
    looking: { elbow: '-19-13', hand: [-12, -22] },
    returning: { elbow: '-14-2', hand: [-21, -9] },
    alarmed: { elbow: '-18-8', hand: [-17, 0] },
  };

  const face = $derived(FACES[kind % FACES.length] ?? FACES[0]);
  const uniform = $derived(UNIFORMS[setting]);
  const arm = $derived(ARMS[mood]);
  const gaze = $derived(directionOf(degrees));
  const isSideways = $derived(Math.abs(gaze.x) > 0.1);
  /** The side on which he holds the torch. */
  const side = $derived(gaze.x < -0.1 ? -1 : 1);
  const says = $derived(mood === 'calm' ? undefined : t.heist.says[mood]);

  const turnTo = shortWayRound();
  const torchDegrees = $derived(turnTo(degrees));
</script>

<g stroke-width="1.8" data-mood={mood}>
  <g transform="scale({side} 1)">
    <Legs gait={!isSideways ? 'march' : mood === 'alarmed' ? 'run' : 'stride'} stance={isSideways ? 3.2 : 5}>
      {#snippet children(leg)}
        <Limb d="M0 0v8" colour={uniform.trousers} width={4.5} />
        <path d="M-3 12V9h5q5 0 5 3z" transform="scale({isSideways ? 1 : leg} 1)" fill="var(--ink)" />
      {/snippet}
    </Legs>
  </g>
  <g class="trunk" style:rotate="{mood === 'alarmed' ? gaze.x * 12 : 0}deg">
    <g class="shoulders">
      <g transform="scale({side} 1)">
        <Limb d="M-8-7L{arm.elbow}L{arm.hand.join(' ')}" colour={uniform.coat} />
        <circle cx={arm.hand[0]} cy={arm.hand[1]} r="3" fill={face.skin} stroke-width="1.5" />
        {#if mood === 'alarmed' && isSideways}<path d="M-23-14h-7m6 7h-9m10 7h-6" stroke-width="1.5" />{/if}
      </g>
      <path d="M-11 7C-15-5-10-12 0-12S15-5 11 7z" fill={uniform.coat} />
      <path d="M-11 4.5H11" stroke-width="3.4" />
      {#if gaze.y > -0.9}
        <g class="turns" style:translate="{gaze.x * 5}px" fill="var(--caption)" stroke-width="1">
          <path d="M-2.5 2.5h5v4h-5zM-7.5-6h4v3l-2 2-2-2z" />
        </g>
      {/if}
    </g>
    <g transform="translate(0 -18)"><g class="head"><GuardHead {gaze} {...face} {uniform} {mood} /></g></g>
    <g
      class="turns torch"
      style:translate="{side * (10 - gaze.y * 3)}px {gaze.y * 3 - 2}px"
      style:rotate="{torchDegrees}deg"
      stroke-width="1.5"
    >
      <Limb d="M-5 0h3" colour={uniform.coat} />
      <path d="M0-2.5h8v5H0z" fill="#8d97ab" />
      <path d="m7-2.5 5-2.5V5L7 2.5z" fill="var(--caption)" />
      <path d="M13.5-4v8" stroke="white" stroke-width="2" />
      <circle cx="1" r="3.2" fill={face.skin} />
    </g>
  </g>
  {#key says}
    {#if says}
      <g transform="translate(20 -33)">
        <Speech text={says} isLoud={mood === 'startled' || mood === 'alarmed'} />
      </g>
    {/if}
  {/key}
</g>

<style>
  .turns,
  .trunk {
    transition:
      translate 160ms ease-out,
      rotate 160ms ease-out;
  }
  [data-mood='startled'] {
    animation: jump 320ms ease-out;
  }
  [data-mood='returning'] .shoulders {
    animation: shrug 700ms ease-in-out;
  }
  [data-mood='returning'] .head {
    animation: duck 700ms ease-in-out;
  }
  @keyframes jump {
    40% {
      translate: 0 -11px;
    }
  }
  @keyframes shrug {
    25%,
    70% {
      translate: 0 -4px;
    }
  }
  @keyframes duck {
    25%,
    70% {
      translate: 0 2px;
      rotate: 14deg;
    }
  }
</style>
