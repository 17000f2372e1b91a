<!-- @component The museum as a doll's house to scroll through, with whoever is speaking at its foot. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Frame from '@lucide/svelte/icons/frame';
  import Hand from '@lucide/svelte/icons/hand';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { tick } from 'svelte';
  import type { MuseumTreasure } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { historyStep, isBoardKey, isPlainKey } from '~/kit/keys';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { cue, cues } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';
  import { settings } from '~/state/settings.svelte';
  import type { Arrangement } from './arrangement.svelte';
  import Guide from './Guide.svelte';
  import Hall from './Hall.svelte';
  import History from './History.svelte';
  import { savePicture } from './picture';
  import type { Plan } from './plan';
  import Plinth from './Plinth.svelte';
  import Roof from './Roof.svelte';
  import { sounds } from './sounds';
  import Storeroom from './Storeroom.svelte';
  import Tools from './Tools.svelte';
  import Treasure from './Treasure.svelte';
  import { VISITORS, odile, type VisitorId } from './visitors';

  const { plan, arrangement }: { plan: Plan; arrangement: Arrangement } = $props();
  const text = t.museum;
  const help = [
    { icon: Frame, words: text.help.hooks },
    { icon: Hand, words: text.help.plinths },
    { icon: Keyboard, words: text.help.keys },
  ];

  let building = $state<HTMLElement>();
  /** Who or what was last asked about. Otherwise Odile tells the latest. */
  let asked = $state.raw<{ who: VisitorId } | { missing: MuseumTreasure }>();
  let reading = $state.raw<MuseumTreasure>();
  /** The plinth that a piece is being chosen for. */
  let filling = $state<number>();

  const changed = $derived(plan.halls.filter((hall) => plan.hasNews(hall)));
  let stop = $derived(
    changed.findIndex((hall) => plan.hooksIn(hall).some(({ treasure }) => treasure === plan.latest)),
  );

  const speech = $derived.by(() => {
    const { latest } = plan;
    const fromOdile = (line: string) => ({ person: odile(!!latest), name: t.jobs.cast.odile, line });
    if (arrangement.inHand) return fromOdile(text.holding({ name: localise(arrangement.inHand.piece.name) }));
    if (!asked) return fromOdile(latest ? text.treasures[latest.prize].news : text.bare);
    if ('who' in asked) return { person: VISITORS[asked.who], ...text.visitors[asked.who] };
    const { prize, title } = asked.missing;
    return fromOdile(text.missing({ prize: t.jobs.prizes[prize], title: localise(title) }));
  });

  $effect(() => {
    if (arrangement.inHand) return navigation.onBack(() => (arrangement.held = undefined));
  });

  function ask(about: typeof asked) {
    cue(cues.press);
    [asked, arrangement.held] = [about, undefined];
  }

  function look(treasure: MuseumTreasure) {
    ask(treasure.isBack ? undefined : { missing: treasure });
    if (treasure.isBack) reading = treasure;
  }

  function touch(plinth: number) {
    const { held, plinths } = arrangement;
    cue(held === undefined ? sounds.lift : sounds.set);
    asked = undefined;
    if (held !== undefined) arrangement.swap(held, plinth);
    else if (plinths[plinth]) arrangement.held = plinth;
    else filling = plinth;
  }

  function onkeydown(event: KeyboardEvent) {
    const step = isBoardKey(event) && historyStep(event);
    const { held } = arrangement;
    if (step) arrangement[step]();
    else if (held === undefined || !isPlainKey(event)) return;
    else if (event.key.toLowerCase() === 'r') arrangement.turn(held);
    else if (event.key === 'Delete' || event.key === 'Backspace') arrangement.takeAway(held);
    else return;
    event.preventDefault();
  }

  /** Goes on to the next room that has changed, and round again after the last. */
  function tour() {
    stop = (stop + 1) % changed.length;
    building
      ?.querySelector(`[data-part="${changed[stop]?.id}"]`)
      ?.scrollIntoView({ block: 'center', behavior: settings.isCalm ? 'instant' : 'smooth' });
  }

  async function save() {
    arrangement.held = undefined;
    await tick();
    if (building) await savePicture(text.title, building);
  }
</script>

<svelte:window {onkeydown} />

<Screen title={text.title} {help}>
  {#snippet tools()}<Button label={text.save} icon={Camera} compact once onclick={save} />{/snippet}
  <div class="visit">
    <div class="view">
      <div class="building" bind:this={building}>
        <Roof {plan} />
        {#each plan.halls as hall (hall.id)}
          <Hall {hall} {plan} onask={(who) => ask(who && { who })}>
            {#each plan.hooksIn(hall) as { treasure, box } (treasure.job)}
              <Treasure {treasure} {box} isLatest={treasure === plan.latest} onclick={() => look(treasure)} />
            {/each}
            {#each hall.plinths?.boxes ?? [] as box, index (box)}
              {const number = $derived((hall.plinths?.first ?? 0) + index)}
              <Plinth {number} {box} {arrangement} onclick={() => touch(number)} />
            {/each}
          </Hall>
        {/each}
      </div>
    </div>
    <div class="desk">
      <Guide {...speech} />
      {#if arrangement.inHand || arrangement.canUndo || arrangement.canRedo}
        <Tools {arrangement} onreplace={() => (filling = arrangement.held)} />
      {:else if changed.length > 1}
        <div class="row"><Button label={text.tour} icon={Sparkles} tone="gold" onclick={tour} /></div>
      {/if}
    </div>
  </div>
</Screen>

{#if reading}<History treasure={reading} onclose={() => (reading = undefined)} />{/if}
{#if filling !== undefined}<Storeroom
    plinth={filling}
    {arrangement}
    onclose={() => (filling = undefined)}
  />{/if}

<style>
  .visit {
    display: grid;
    grid-template: minmax(0, 1fr) fit-content(50%) / minmax(0, 1fr);
    gap: 8px;
    height: 100%;
  }
  .view {
    container-type: inline-size;
    overflow: hidden auto;
  }
  .building {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 1100px;
    margin: 0 auto;
  }
  @container (width >= 560px) {
    .building {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  .desk {
    display: flex;
    flex-direction: column;
    justify-content: end;
    gap: 8px;
    min-height: 0;
  }
  @media (orientation: landscape) {
    .visit {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(200px, 23%, 340px);
    }
  }
</style>
