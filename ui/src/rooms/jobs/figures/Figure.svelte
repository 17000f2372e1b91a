<!-- @component A whole person in an SVG: a portrait's head on a body in a pose. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoryMood } from '~/bindings';
  import { portraitUrl } from '~/kit/portrait';
  import Feeling from './Feeling.svelte';
  import Hand from './Hand.svelte';
  import Limb from './Limb.svelte';
  import { OUTFITS, type Wearer } from './outfits';
  import { onTrunk, type Arm, type Leg, type Pose } from './poses';
  import Trunk from './Trunk.svelte';

  interface Props {
    who: Wearer;
    /** As SVG. Without one, it is a stranger. */
    portrait: string | null;
    pose: Pose;
    mood?: StoryMood;
    /** How far right of the origin it stands. */
    x?: number;
    facesLeft?: boolean;
    /** What it carries, which is drawn under its hands. */
    children?: Snippet;
  }

  const { who, portrait, pose, mood = 'calm', x = 0, facesLeft = false, children }: Props = $props();
  const id = $props.id();
  const outfit = $derived(OUTFITS[who]);
  const { arms, legs, hip, lean, nod } = $derived(pose);
  const href = $derived(portraitUrl(portrait));
  // An alias may have lettering on it, so its head is never mirrored.
  const turnsBack = $derived(facesLeft && (who === 'you' || who === 'rival'));
</script>

{#snippet sleeve([joint, to]: Arm, shoulder: number)}
  {const from = $derived(onTrunk(pose, [shoulder, -47]))}
  <Limb {from} {joint} {to} width={10} colour={outfit.cloth} isStriped={outfit.cut === 'stripes'} />
{/snippet}

{#snippet leg([joint, to, foot]: Leg, side: number)}
  <Limb from={onTrunk(pose, [side, 0])} {joint} {to} width={13} colour={outfit.legs} />
  <g transform="translate({to}) rotate({foot})">
    <path d="M-8-2q7 3 14-1 17 1 17 11H-9z" fill="var(--ink)" />
    <path d="M10 1q5 0 8 3" stroke="#8892a8" stroke-width="1.6" />
  </g>
{/snippet}

<g
  transform="translate({x}) scale({facesLeft ? -1 : 1} 1)"
  fill="none"
  stroke="var(--ink)"
  stroke-width="2.5"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <ellipse cx="4" cy="1" rx="40" ry="3" fill="var(--night-dark)" stroke="none" />
  {@render sleeve(arms[1], 16)}
  {#if outfit.cut !== 'gown'}
    {@render leg(legs[1], 10)}
    {@render leg(legs[0], -9)}
  {/if}
  <g transform="translate({hip}) rotate({lean})"><Trunk {outfit} /></g>
  {@render sleeve(arms[0], -18)}
  <g transform="translate({onTrunk(pose, [1, -57])}) rotate({nod})">
    <!-- In the portrait's own square of 704, of which the shoulders are cut away. -->
    <g transform="scale({turnsBack ? -0.165 : 0.165} 0.165) translate(-385 -605)">
      <clipPath {id}><path d="M0 0h704v540q-80 42-194 42-16 72-110 72T274 576Q80 576 0 540z" /></clipPath>
      <image {href} width="704" height="704" clip-path="url(#{id})" />
      <rect data-face={who} x="190" y="120" width="400" height="450" stroke="none" />
      {#if who === 'guard'}
        <g stroke-width="14">
          <path d="M222 250 170 130Q380 10 600 110l-48 120z" fill={outfit.cloth} />
          <path d="M220 222q170-50 336-16 70 30 84 72-180-40-414 0z" fill="var(--ink)" />
          <path d="M420 100h76v50l-38 36-38-36z" fill={outfit.trim} stroke-width="10" />
        </g>
      {/if}
    </g>
    <Feeling {mood} />
  </g>
  {@render children?.()}
  <Hand arm={arms[1]} colour={outfit.hands} />
  <Hand arm={arms[0]} colour={outfit.hands} />
</g>
