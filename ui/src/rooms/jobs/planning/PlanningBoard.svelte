<!-- @component The cork board on which a job's approach is chosen and its tools are packed. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { untrack } from 'svelte';
  import type { Planning, Story, ToolOffer } from '~/bindings';
  import { JOB_MOST_TOOLS } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { prizeUrl } from '~/shared/prizes';
  import { cue, cues } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';
  import { help } from '../help';
  import Pin from './Pin.svelte';
  import Rack from './Rack.svelte';
  import Route from './Route.svelte';
  import Twine from './Twine.svelte';

  const props: { attempt: string; story: Story; planning: Planning } = $props();
  const { attempt, story, planning } = untrack(() => props);
  const { routes, chosen } = planning;

  let approach = $state(chosen?.approach ?? 0);
  let rack = $state.raw(planning.rack);
  let wanted = $state.raw(chosen?.tools ?? []);

  const isUseful = ({ game }: ToolOffer) => !!routes[approach]?.stages.some((stage) => stage.game === game);
  const tools = $derived(wanted.filter((tool) => rack?.tools.some((it) => it.tool === tool && isUseful(it))));

  function choose(index: number) {
    cue(cues.press);
    approach = index;
  }

  async function tap({ tool, isOwned }: ToolOffer) {
    cue(cues.press);
    if (!isOwned) rack = await call('jobs.buy', tool);
    const others = tools.filter((other) => other !== tool);
    // In a full bag, the tool that was packed first makes room.
    wanted = isOwned && tools.includes(tool) ? others : [...others, tool].slice(-JOB_MOST_TOOLS);
  }

  async function go() {
    navigation.replace({ room: 'jobs', id: await call('jobs.plan', { attempt, approach, tools }) });
  }
</script>

<Screen title={t.jobs.planning.title} {help}>
  <div class="room">
    <div class="cork">
      <div class="target">
        <Twine path={routes.length > 1 ? 'M25 120Q34 45 50 6Q66 45 75 120' : 'M50 6V120'} />
        <figure>
          <Pin />
          <img src={prizeUrl(story.prize)} alt={t.jobs.prizes[story.prize]} draggable="false" />
          <figcaption><bdi class="title">{localise(story.title)}</bdi></figcaption>
        </figure>
      </div>
      <div class="routes">
        {#each routes as route, index (index)}
          <Route {route} isChosen={index === approach} onchoose={() => choose(index)} />
        {/each}
      </div>
      {#if rack}<Rack {rack} packed={tools} {isUseful} ontap={tap} />{/if}
    </div>
    <div class="row">
      <Button label={t.jobs.planning.go} icon={ArrowRight} tone="gold" once onclick={go} />
    </div>
  </div>
</Screen>

<style>
  .room {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 10px;
    max-width: 72rem;
    height: 100%;
    margin: 0 auto;
  }
  .cork {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 14px clamp(6px, 2vw, 24px);
    overflow: hidden auto;
    border: 7px solid #6b4226;
    outline: var(--outline);
    background: var(--cork);
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  /* These centre the board, and leave its top in reach when it scrolls. */
  .cork::before,
  .cork::after {
    content: '';
    margin: auto;
  }
  .cork > :global(*) {
    flex: none;
  }
  .target {
    position: relative;
  }
  figure {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    width: fit-content;
    max-width: 90%;
    margin: 0 auto;
    padding: 5px 12px 5px 5px;
    border: 2px solid var(--ink);
    background: var(--paper-light);
    box-shadow: 2px 3px 0 var(--ink);
    color: var(--ink);
    font-size: 1.4rem;
    overflow-wrap: anywhere;
    rotate: 1.5deg;
  }
  img {
    flex: none;
    width: clamp(44px, 9vh, 130px);
    padding: 3px;
    border: 2px solid var(--ink);
    background: repeating-conic-gradient(var(--paper-light) 0 12deg, var(--caption) 0 24deg);
  }
  .routes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 2px 10px;
    margin-bottom: 8px;
  }
  .routes > :global(:only-child) {
    justify-self: center;
    width: min(100%, 40rem);
  }
  .row > :global(button) {
    flex: 1 1 auto;
    max-width: min(100%, 24rem);
  }
  /* A turned phone has room for the two plans, and no more. */
  @media (orientation: landscape) and (max-height: 500px) {
    .room {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min-content;
    }
    .cork {
      padding-block: 6px;
    }
    .target {
      display: none;
    }
    .routes {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    }
    .row {
      align-self: end;
    }
    .row > :global(button) {
      flex-direction: column;
      min-width: 5rem;
    }
  }
</style>
