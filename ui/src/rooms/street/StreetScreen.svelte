<!-- @component The Street's screen: the timeline, the tank or its list, the tools, and the dialogs that they open. -->
<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import Search from '@lucide/svelte/icons/search';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { StreetDetails, TalkLead } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Screen from '~/kit/Screen.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { followDate } from '~/shared/jobs/date';
  import { cue } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import type { Route } from '~/state/rooms';
  import StatusLine from './StatusLine.svelte';
  import { routeOf } from './gossip';
  import { help, talkHelp } from './help';
  import { Lesson } from './lesson.svelte';
  import Lists from './Lists.svelte';
  import { search } from './search';
  import { sounds } from './sounds';
  import Sources from './sources/Sources.svelte';
  import type { Street } from './street.svelte';
  import Tank from './tank/Tank.svelte';
  import Timeline from './Timeline.svelte';
  import { BINS, momentOf, visit, type Topic } from './topic';
  import TopicList from './TopicList.svelte';
  import TopicPanel from './TopicPanel.svelte';

  const { street, route }: { street: Street; route: Route } = $props();

  const isWide = new MediaQuery('(min-width: 760px) and (orientation: landscape)');
  const lesson = new Lesson();
  let showsList = $state(false);
  let showsSources = $state(false);
  let openList = $state(untrack(() => BINS.find((bin) => bin === route.view)));
  let details = $state.raw<StreetDetails>();
  /** `undefined` while the search is closed. */
  let query = $state<string>();

  const matches = $derived(query?.trim() ? search(street.topics, query) : undefined);
  const hasPast = $derived(street.status.spans.length > 0);
  const isSilent = $derived(!street.status.sources.some(({ on }) => on));
  const isSearching = $derived(query !== undefined);

  async function showDetails(topic: string, at: number | null = null) {
    details = await call('street.details', { topic, at });
  }

  /** A job takes a moment to begin, in which the player may tap again or leave. */
  async function follow(lead: TalkLead) {
    const here = navigation.route;
    cue(sounds.open);
    const there = await routeOf(lead);
    if (navigation.route === here) navigation.go(there);
  }

  function open(named: Topic) {
    if (named.talk) return void follow(named.talk.lead);
    visit(named, (topic) => showDetails(topic, street.content.of === 'past' ? street.content.at : null));
  }

  async function onmarked() {
    await street.refresh();
    if (details) await showDetails(details.topic, momentOf(details));
  }

  $effect(() => street.listen());
  // A new day and another device's work both change the talk.
  let hasEntered = false;
  $effect(() => {
    followDate();
    void online.arrivals;
    if (hasEntered) untrack(() => street.holdsTalk && void street.refresh());
    hasEntered = true;
  });
  $effect(() => {
    if (street.content.of === 'live' && !showsSources) void lesson.offer();
  });
  onMount(() => {
    if (route.id) void showDetails(route.id);
  });
  $effect(() => (showsList ? navigation.onBack(() => (showsList = false)) : undefined));
  $effect(() => (isSearching ? navigation.onBack(() => (query = undefined)) : undefined));
</script>

<Screen title={t.shell.rooms.street.name} help={online.isLocked ? talkHelp : help}>
  {#snippet tools()}
    {#if hasPast && isWide.current}<Timeline {street} />{/if}
  {/snippet}
  <div class="corner">
    {#if hasPast && !isWide.current}<div class="past"><Timeline {street} /></div>{/if}
    <div class="board">
      <div class="tank" inert={showsList}>
        <Tank
          {street}
          {matches}
          teaches={lesson.isOn}
          ontap={open}
          ontoss={() => lesson.end()}
          onbin={(bin) => (openList = bin)}
        />
      </div>
      {#if showsList}
        <TopicList
          topics={matches ?? street.topics}
          {isSearching}
          onopen={open}
          onbin={(bin) => (openList = bin)}
          onchange={street.refresh}
        />
      {/if}
    </div>
    <div class={['word', { isBrief: street.holdsTalk && isSilent }]}>
      {#if query === undefined}
        <StatusLine {street} teaches={lesson.isOn} />
      {:else}
        <TextField
          label={t.street.search.label}
          placeholder={t.street.search.label}
          bare
          enterkeyhint="go"
          bind:value={() => query ?? '', (typed) => (query = typed)}
          onkeydown={(event) =>
            event.key === 'Enter' && !event.isComposing && matches?.[0] && open(matches[0])}
          {@attach (field: HTMLInputElement) => field.focus()}
        />
        <b role="status">{matches && t.street.search.found({ matches: matches.length })}</b>
      {/if}
    </div>
    <div class="tools">
      <Button
        label={t.street.tools.search}
        icon={Search}
        stacked
        pressed={isSearching}
        onclick={() => (query = isSearching ? undefined : '')}
      />
      <Button
        label={t.street.tools.list}
        icon={List}
        stacked
        pressed={showsList}
        onclick={() => (showsList = !showsList)}
      />
      {#if !online.isLocked}
        <Button
          label={t.street.tools.sources}
          icon={RadioTower}
          stacked
          tone={isSilent ? 'gold' : 'paper'}
          onclick={() => (showsSources = true)}
        />
      {/if}
    </div>
  </div>
</Screen>

{#if showsSources}<Sources {street} onclose={() => (showsSources = false)} />{/if}
{#if openList}<Lists
    {street}
    bind:list={openList}
    onshow={showDetails}
    onclose={() => (openList = undefined)}
  />{/if}
{#if details}<TopicPanel {details} onchange={onmarked} onclose={() => (details = undefined)} />{/if}

<style>
  .corner {
    display: grid;
    grid-template: 'past' auto 'board' minmax(0, 1fr) 'word' auto 'tools' auto / minmax(0, 1fr);
    height: 100%;
  }
  .past {
    grid-area: past;
    padding-bottom: 10px;
  }
  .board {
    position: relative;
    grid-area: board;
    min-height: 0;
  }
  .tank {
    height: 100%;
    padding: 3px;
  }
  /* As high as two lines, so that the tank keeps its size when the words change. */
  .word {
    display: flex;
    grid-area: word;
    align-items: center;
    justify-content: center;
    gap: 10px;
    min-height: calc(3.2em + 24px);
    max-height: calc(6.9em + 26px);
    padding: 7px 0 3px;
    font-size: min(0.9rem, 4.6vmin);
  }
  .isBrief {
    min-height: calc(var(--touch) + 10px);
  }
  .tools {
    display: grid;
    grid-area: tools;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 10px;
  }
  .tools :global(button) {
    font-size: min(0.95rem, 5.5vmin);
  }
  @media (min-width: 700px) {
    .corner {
      grid-template: 'past past' auto 'board board' minmax(0, 1fr) 'word tools' auto / minmax(0, 1fr) auto;
      column-gap: 14px;
    }
    .word {
      justify-content: start;
      padding-bottom: 0;
    }
    .tools {
      grid-auto-columns: minmax(calc(1.75 * var(--touch)), auto);
      align-self: end;
    }
  }
  @media (orientation: landscape) and (max-height: 520px) and (min-width: 560px) {
    .corner {
      grid-template: 'past past' auto 'board word' minmax(0, 1fr) 'board tools' auto / minmax(0, 1fr) 196px;
      column-gap: 14px;
    }
    .word {
      flex-direction: column;
      justify-content: start;
      gap: 4px;
      min-height: 0;
      max-height: none;
      padding: 0 0 4px;
      overflow: hidden;
      font-size: min(0.9rem, 4.2vmin);
    }
    .word :global(label) {
      flex: none;
      width: 100%;
    }
    .tools {
      grid-auto-columns: minmax(0, 1fr);
      gap: 6px;
    }
    .tools :global(button) {
      padding-inline: 0;
      font-size: 15px;
    }
  }
</style>
