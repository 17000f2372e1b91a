<!-- @component One panel of a job's story: a backdrop, up to two figures, and a balloon or a caption. -->
<script lang="ts">
  import type { Prize, Rival, ShadowDesign, StoryActor, StoryPanel } from '~/bindings';
  import Caption from '~/kit/Caption.svelte';
  import { localise, t } from '~/messages';
  import { drawCharacter } from '~/shared/cast';
  import HookWall from '~/shared/HookWall.svelte';
  import Goods from '~/shared/jobs/Goods.svelte';
  import { prizesBefore } from '~/shared/prizes';
  import { player } from '~/state/player.svelte';
  import Backdrop from './Backdrop.svelte';
  import Balloon from './Balloon.svelte';
  import Figure from './figures/Figure.svelte';
  import Forgery from './figures/Forgery.svelte';
  import Plinth from './figures/Plinth.svelte';
  import { LISTENING, SPEAKING } from './figures/poses';
  import Rays from './figures/Rays.svelte';
  import Thief from './figures/Thief.svelte';
  import { isOutburst, shotOf } from './framing';

  interface Props {
    panel: StoryPanel;
    prize: Prize;
    /** What hangs in the museum by now, if not what the campaign brought back before `prize`. */
    hung?: Prize[];
    /** Stands in for whoever is not the player. */
    rival?: Rival;
    /** The player's forgery, once there is one. */
    decoy?: ShadowDesign | null;
    /** Its place among its neighbours, by which the framing changes. */
    beat?: number;
  }

  const { panel, prize, hung, rival, decoy, beat = 0 }: Props = $props();
  const { top, height, zoom, tilt } = $derived(shotOf(panel, beat));
  const speaker = $derived(panel.cast.slice(0, 1).find(({ role }) => role !== 'prize' && role !== 'decoy'));
  // An alias's head always faces right, so it stands on the left.
  const figures = $derived(
    panel.cast.toSorted((a, b) => Number(b.role === 'you') - Number(a.role === 'you')),
  );
  const isRight = $derived(figures.length > 1 && figures[0] !== speaker);

  function nameOf({ role }: StoryActor): string {
    if (role === 'prize') return t.jobs.prizes[prize];
    if (role === 'decoy') return t.jobs.decoy;
    return localise(role === 'you' ? player.current.name : (rival?.name ?? t.jobs.cast[role]));
  }
</script>

{#snippet figure({ role, mood }: StoryActor, isSpeaking: boolean, facesLeft: boolean)}
  {const pose = $derived((isSpeaking ? SPEAKING : LISTENING)[mood])}
  {#if role === 'prize' || role === 'decoy'}
    <g transform="translate(0 -136)"><Rays radius={76} /></g>
    <Plinth scale={1.25} />
    {#if role === 'prize'}
      <g transform="translate(0 -132)"><Goods {prize} size={100} /></g>
    {:else}
      <g transform="translate(0 -86)"><Forgery design={decoy} size={96} /></g>
    {/if}
  {:else if role === 'you'}
    <Thief {pose} {mood} {facesLeft} />
  {:else if rival}
    <Figure who="rival" portrait={rival.portrait} {pose} {mood} {facesLeft} />
  {:else}
    <Figure who={role} portrait={drawCharacter(role, mood, isSpeaking)} {pose} {mood} {facesLeft} />
  {/if}
{/snippet}

<figure>
  <div class="words">
    {#if speaker}
      <Balloon name={nameOf(speaker)} text={localise(panel.text)} {isRight} isLoud={isOutburst(panel)} />
    {:else}
      <Caption>{localise(panel.text)}</Caption>
    {/if}
  </div>
  <div class="picture">
    <Backdrop place={panel.scene} {zoom} {tilt} />
    <div class={['air', { isRight, hasTail: speaker }]}>
      {#if speaker}
        <svg class="tail" viewBox="0 0 10 10" preserveAspectRatio="none" aria-hidden="true">
          <path d="M4 0Q4 6 0 10 8 7 10 0" />
        </svg>
      {/if}
      {#if panel.scene === 'museum'}
        <div class="wall"><HookWall prizes={hung ?? prizesBefore(prize)} /></div>
      {/if}
    </div>
    <div class={['cast', { isSolo: speaker && figures.length === 1 }]}>
      {#each figures as actor, place (place)}
        <svg viewBox="-50 {top} 100 {height}" role="img" aria-label={nameOf(actor)}>
          {@render figure(actor, actor === speaker, place === 1)}
        </svg>
      {/each}
    </div>
  </div>
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: 4px solid var(--ink);
    background: var(--night);
    overflow-wrap: anywhere;
    isolation: isolate;
  }
  .words {
    padding: 8px 8px 0;
  }
  .picture {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: min(var(--touch) * 4.4, 40vh);
  }
  .air {
    position: relative;
    flex: 1;
    min-height: 26px;
  }
  /* It starts inside the balloon's outline, and ends over the speaker's head. */
  .tail {
    position: absolute;
    top: -4px;
    left: 29%;
    width: 34px;
    height: calc(100% + 4px);
    overflow: visible;
    fill: white;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 3px;
  }
  .tail path {
    vector-effect: non-scaling-stroke;
  }
  .isRight .tail {
    right: 29%;
    left: auto;
    scale: -1 1;
  }
  .wall {
    padding: 10px 8px 0;
  }
  .hasTail .wall {
    margin-left: calc(29% + 28px);
  }
  .hasTail.isRight .wall {
    margin: 0 calc(29% + 28px) 0 0;
  }
  .cast {
    display: flex;
    justify-content: center;
    filter: drop-shadow(1.5px 0 0 var(--paper-light)) drop-shadow(-1.5px -1px 0 var(--paper-light));
  }
  .isSolo {
    justify-content: start;
    padding-left: 6%;
  }
  .cast > svg {
    width: 48%;
    height: min(var(--touch) * 4, 34vh);
    overflow: visible;
  }
</style>
