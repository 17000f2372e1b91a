<!-- @component One panel of a job's story: a backdrop, up to two figures, and a balloon or a caption. -->
<script lang="ts">
  import type { Prize, Rival, ShadowDesign, StoryActor, StoryPanel } from '~/bindings';
  import Caption from '~/kit/Caption.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import { localise, t } from '~/messages';
  import Decoy from '~/play/Decoy.svelte';
  import { drawCharacter } from '~/shared/cast';
  import HookWall from '~/shared/HookWall.svelte';
  import { prizeUrl, prizesBefore } from '~/shared/prizes';
  import { player } from '~/state/player.svelte';
  import { sceneUrl } from './art';

  interface Props {
    panel: StoryPanel;
    prize: Prize;
    /** What hangs in the museum by now, if not what the campaign brought back before `prize`. */
    hung?: Prize[];
    /** Stands in for whoever is not the player. */
    rival?: Rival;
    /** The player's forgery, once there is one. */
    decoy?: ShadowDesign | null;
  }

  const { panel, prize, hung, rival, decoy }: Props = $props();
  const speaker = $derived(panel.cast.slice(0, 1).find(({ role }) => role !== 'prize' && role !== 'decoy'));
  // An alias may have lettering on it, so it stands on the left, where nobody is mirrored.
  const figures = $derived(
    panel.cast.toSorted((a, b) => Number(b.role === 'you') - Number(a.role === 'you')),
  );

  function describe({ role, mood }: StoryActor) {
    if (role === 'prize') return { name: t.jobs.prizes[prize], portrait: null };
    if (role === 'decoy') return { name: t.jobs.decoy, portrait: null };
    if (role === 'you') return player.current;
    return rival ?? { name: t.jobs.cast[role], portrait: drawCharacter(role, mood) };
  }
</script>

<figure>
  <img class="scene" src={sceneUrl(panel.scene)} alt="" draggable="false" />
  {#if panel.scene === 'museum'}<HookWall prizes={hung ?? prizesBefore(prize)} />{/if}
  {#if speaker}
    <p class={['balloon', { fromRight: figures[1] === speaker }]}>
      <bdi class="title">{localise(describe(speaker).name)}</bdi>
      {localise(panel.text)}
    </p>
  {:else}
    <Caption>{localise(panel.text)}</Caption>
  {/if}
  <div class="cast">
    {#each figures as actor, place (place)}
      {const { name, portrait } = $derived(describe(actor))}
      {#if actor.role === 'prize'}
        <span class="prize"><img src={prizeUrl(prize)} alt={name} draggable="false" /></span>
      {:else if actor.role === 'decoy'}
        <span class="prize decoy" role="img" aria-label={name}><Decoy design={decoy} /></span>
      {:else}
        <span class={['figure', { isMirrored: place === 1 && !rival }]}>
          <Portrait svg={portrait} {name} />
        </span>
      {/if}
    {/each}
  </div>
</figure>

<style>
  figure {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    height: 100%;
    padding: 10px 10px 0;
    overflow: hidden;
    border: 4px solid var(--ink);
    overflow-wrap: anywhere;
    isolation: isolate;
  }
  .scene {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .balloon {
    position: relative;
    z-index: 1;
    width: fit-content;
    min-width: 190px;
    padding: 0.4em 0.9em 0.5em;
    border: var(--outline);
    border-radius: 1.2em;
    background: white;
    font-weight: 700;
    line-height: 1.2;
  }
  .balloon::after {
    position: absolute;
    top: 100%;
    left: 130px;
    width: 20px;
    height: 20px;
    border: solid var(--ink);
    border-width: 0 4px 4px 0;
    background: white;
    content: '';
    clip-path: polygon(0 100%, 100% 0, 100% 100%);
    transform: translateY(-52%) skewX(-28deg) scaleY(1.3) rotate(45deg);
  }
  .fromRight {
    align-self: end;
  }
  .fromRight::after {
    right: 130px;
    left: auto;
    transform: translateY(-52%) skewX(28deg) scaleY(1.3) rotate(45deg);
  }
  bdi {
    display: block;
    color: var(--teal-dark);
  }
  .cast {
    display: flex;
    align-items: end;
    justify-content: space-between;
    min-height: calc(var(--touch) * 3.1);
    margin: 4px -14px -3px;
  }
  .figure {
    width: min(48%, var(--touch) * 4);
    filter: drop-shadow(2px 0 0 var(--paper-light)) drop-shadow(-2px -1px 0 var(--paper-light));
  }
  .isMirrored {
    scale: -1 1;
  }
  .prize {
    width: min(44%, var(--touch) * 3.5);
    margin: 6px auto 12px;
    padding: 18px;
    border: var(--outline);
    border-radius: 50%;
    background: repeating-conic-gradient(var(--paper-light) 0 12deg, var(--caption) 0 24deg);
  }
  .decoy {
    aspect-ratio: 1;
  }
  .prize img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
  }
</style>
