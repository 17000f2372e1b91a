<!-- @component A generated level, by its variety, its difficulty and its number. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Pin from '@lucide/svelte/icons/pin';
  import { untrack } from 'svelte';
  import type { GameId, LevelRef } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { freshSeed, seedOf } from '~/play/game';
  import { manifestOf } from '~/play/manifest';
  import LevelPicture from './LevelPicture.svelte';

  const props: { game: GameId; varieties: string[]; onchoose: (level: LevelRef) => unknown } = $props();
  const { game, varieties, onchoose } = untrack(() => props);
  const names = manifestOf(game).varieties?.();
  const difficulties = t.play.difficulties.map((label, index) => ({ value: index + 1, label }));

  let variety = $state(varieties[0]);
  let difficulty = $state(2);
  /** The number that is pictured. It waits for the typing to end, since a level takes time to make. */
  let shown = $state(freshSeed());
  let typed = $derived(shown);

  const levelOf = (seed: string): LevelRef => ({ from: 'endless', seed, difficulty, variety });
</script>

<div class="level">
  <LevelPicture {game} level={levelOf(shown)} />
  <div class="number">
    <TextField
      label={t.maker.level.number}
      inputmode="numeric"
      maxlength={24}
      bind:value={typed}
      onchange={() => (shown = seedOf(typed) || shown)}
    />
    <Button label={t.maker.level.another} icon={Dices} compact onclick={() => (shown = freshSeed())} />
  </div>
</div>
{#if names}
  <Choice
    label={t.play.variety}
    options={varieties.map((value) => ({ value, label: names[value]?.name ?? value }))}
    bind:value={variety}
  />
{/if}
<Choice label={t.recent.difficulty} options={difficulties} bind:value={difficulty} />
<div class="take">
  <Button
    label={t.maker.level.take}
    icon={Pin}
    tone="gold"
    disabled={!seedOf(typed)}
    onclick={() => onchoose(levelOf(seedOf(typed)))}
  />
</div>

<style>
  .level {
    display: grid;
    grid-template-columns: min(14rem, 42%, 40vh) minmax(0, 1fr);
    align-items: center;
    gap: 10px;
  }
  .number {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 6px;
  }
  .take {
    display: grid;
  }
  @media (min-height: 500px) {
    .take {
      position: sticky;
      bottom: -6px;
    }
  }
</style>
