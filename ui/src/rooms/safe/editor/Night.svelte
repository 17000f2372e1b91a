<!-- @component The watchman's timetable. A tap on a spell changes it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { SafeEdit, SafePatrolSketch, SafeSpellKind } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import PictureChoice from '~/kit/PictureChoice.svelte';
  import { t } from '~/messages';
  import GaugeSlider from '~/play/editor/GaugeSlider.svelte';
  import Sheet from '~/play/editor/Sheet.svelte';
  import { cue, cues } from '~/sound';
  import { WATCHMAN } from '../art/watchman';
  import { SPELL_ICONS } from '../patrol/icons';

  const { patrol, edit }: { patrol: SafePatrolSketch; edit: (change: SafeEdit) => Promise<void> } = $props();
  const words = t.safeEditor;

  const KINDS = Object.keys(SPELL_ICONS) as SafeSpellKind[];

  let chosen = $state<number>();
  const { spells, spellCount } = $derived(patrol);

  async function repeat(index: number) {
    await edit({ repeatSpell: index });
    chosen = index + 1;
  }

  function remove(index: number) {
    chosen = undefined;
    void edit({ removeSpell: index });
  }
</script>

<div class="night" role="group" aria-label={t.safePatrol.timetable}>
  <svg class="watchman" viewBox="-50 -100 100 100" preserveAspectRatio="xMidYMax" aria-hidden="true">
    <path d={WATCHMAN} fill="var(--ink)" />
  </svg>
  {#each spells as spell, index (index)}
    {const Icon = $derived(SPELL_ICONS[spell.kind])}
    <button
      class={[spell.kind, { isChosen: index === chosen }]}
      style:flex-grow={spell.seconds}
      aria-label={t.safePatrol.spell(spell)}
      onclick={() => (cue(cues.press), (chosen = index))}
    >
      <Icon strokeWidth={2.6} aria-hidden="true" /><b>{spell.seconds}</b>
    </button>
  {/each}
</div>

{#if chosen !== undefined}
  {const index = $derived(chosen)}
  {const [spell, gauge] = $derived([spells[index], patrol.seconds[index]])}
  {#if spell && gauge}
    <Sheet title={words.spell({ number: index + 1 })} onclose={() => (chosen = undefined)}>
      <PictureChoice
        label={words.kind}
        options={KINDS}
        value={spell.kind}
        nameOf={(kind) => words.kinds[kind]}
        isNamed
        onset={(kind) => edit({ spell: { index, spell: { ...spell, kind } } })}
      >
        {#snippet picture(kind)}
          {const Icon = $derived(SPELL_ICONS[kind])}
          <Icon strokeWidth={2.6} aria-hidden="true" />
        {/snippet}
      </PictureChoice>
      <GaugeSlider
        label={words.lasts}
        {gauge}
        words={(seconds) => t.editors.seconds({ seconds })}
        onset={(seconds) => edit({ spell: { index, spell: { ...spell, seconds } } })}
      />
      {#snippet actions()}
        <Button
          label={words.repeat}
          icon={Plus}
          disabled={spellCount.value >= spellCount.most}
          onclick={() => repeat(index)}
        />
        <Button
          label={words.remove}
          icon={Trash}
          once
          disabled={spellCount.value <= spellCount.least}
          onclick={() => remove(index)}
        />
      {/snippet}
    </Sheet>
  {/if}
{/if}

<style>
  .night {
    display: flex;
    gap: 3px;
    height: 100%;
    padding: 3px;
    overflow: auto hidden;
    background: var(--ink);
  }
  .watchman {
    flex: none;
    height: 100%;
    aspect-ratio: 1;
    background: var(--caption);
  }
  button {
    display: grid;
    flex: 0 0 44px;
    place-content: center;
    justify-items: center;
    border-radius: 4px;
    background: var(--teal-light);
    color: var(--ink);
    font-size: calc(var(--touch) / 3);
    line-height: 1.1;
    outline-offset: -3px;
  }
  .away {
    background: var(--paper);
  }
  .near {
    background: var(--red);
    color: white;
  }
  .isChosen {
    box-shadow: inset 0 0 0 4px var(--gold);
  }
</style>
