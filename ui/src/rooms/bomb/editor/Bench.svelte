<!-- @component A bomb in the making: its wires, and the note that follows them. -->
<script lang="ts">
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import type { BombEdit } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { formatTime } from '~/play/clock';
  import Frame, { type Draft } from '~/play/editor/Frame.svelte';
  import GaugeSlider from '~/play/editor/GaugeSlider.svelte';
  import type { Session } from '~/play/session.svelte';
  import { cue } from '~/sound';
  import { sounds } from '../sounds';
  import Timer from '../Timer.svelte';
  import Lines from './Lines.svelte';
  import Paints from './Paints.svelte';
  import Tangle from './Tangle.svelte';
  import Writer from './Writer.svelte';

  const { session, draft }: { session: Session<'bombEditor'>; draft: Draft } = $props();
  const words = t.bombEditor;

  let wanted = $state(0);
  let dialog = $state<'paint' | 'write'>();

  const sketch = $derived(session.view);
  const { scene, wireCount, clueCount } = $derived(sketch);
  // An undo may take the wanted one away.
  const chosen = $derived(Math.min(wanted, scene.wires.length - 1));
  const wire = $derived(scene.wires[chosen]);
  const isForTwo = $derived(scene.variety === 'duo');

  const edit = (change: BombEdit) => session.send(change);
  const close = () => (dialog = undefined);

  function choose(other: number) {
    cue(sounds.grip);
    if (other === chosen && !isForTwo) dialog = 'paint';
    wanted = other;
  }

  function addWire() {
    wanted = scene.wires.length;
    void edit('addWire');
  }
</script>

<Frame {draft} {session}>
  <div class="bench">
    <div class="charge">
      <Timer
        {scene}
        view={{ secondsLeft: scene.seconds, strikes: 0, cuts: [], spent: [] }}
        isDefused={false}
      />
    </div>
    <Tangle {sketch} {chosen} onchoose={choose} {edit} />
    <Lines {sketch} onremove={isForTwo ? undefined : (line) => edit({ removeClue: line })} />
  </div>
  {#snippet tools()}
    {#if isForTwo}
      <p>{words.forTwo}</p>
    {:else}
      <Button
        label={words.addWire}
        aria-label={words.spokenAddWire}
        icon={Plus}
        stacked
        disabled={wireCount.value >= wireCount.most}
        onclick={addWire}
      />
      <Button label={words.paint} icon={Paintbrush} stacked onclick={() => (dialog = 'paint')} />
      <Button
        label={words.remove}
        icon={Trash}
        stacked
        once
        disabled={wireCount.value <= wireCount.least}
        onclick={() => edit({ removeWire: chosen })}
      />
      <Button
        label={words.addClue}
        aria-label={words.spokenAddClue}
        icon={Plus}
        stacked
        disabled={clueCount.value >= clueCount.most}
        onclick={() => (dialog = 'write')}
      />
      <Button
        label={words.mend}
        icon={Wand}
        tone="teal"
        stacked
        disabled={!!sketch.order}
        onclick={() => edit('mend')}
      />
    {/if}
  {/snippet}
  {#snippet tuning()}
    <GaugeSlider
      label={words.clock}
      gauge={sketch.seconds}
      words={(seconds) => formatTime(seconds * 1000)}
      onset={(seconds) => edit({ seconds })}
    />
    <GaugeSlider label={words.sleeves} gauge={sketch.sleeved} onset={(sleeved) => edit({ sleeved })} />
  {/snippet}
</Frame>

{#if dialog === 'paint' && wire}
  <Paints {wire} index={chosen} {edit} onclose={close} />
{:else if dialog === 'write'}
  <Writer {sketch} onwrite={(clue) => edit({ addClue: clue })} onclose={close} />
{/if}

<style>
  .bench {
    display: grid;
    grid-template: auto minmax(0, 1fr) fit-content(32%) / minmax(0, 1fr);
    height: 100%;
  }
  .charge {
    display: grid;
    grid-template: 'timer' minmax(0, 1fr) / minmax(0, 1fr);
    height: 12cqh;
    padding: 3px;
    border-bottom: var(--outline);
    background: repeating-conic-gradient(var(--night) 0 9deg, var(--night-light) 0 18deg);
  }
  p {
    flex: 1;
    font-size: min(0.9rem, var(--touch) * 0.4);
    text-align: center;
  }
  @container board (height < 480px) {
    .bench {
      grid-template-rows: minmax(0, 1fr) fit-content(30%);
    }
    .charge {
      display: none;
    }
  }
  @container board (aspect-ratio > 1.25) {
    .bench {
      grid-template: auto minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    }
    .charge {
      display: grid;
      grid-area: 1 / 2;
      height: 17cqh;
    }
    .bench > :global(:nth-child(2)) {
      grid-area: 1 / 1 / 3;
    }
  }
</style>
