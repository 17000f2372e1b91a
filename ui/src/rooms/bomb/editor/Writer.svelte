<!-- @component Writes a line of the note: first its wires, and then what it says of them. -->
<script lang="ts">
  import type { BombClue, BombDrawnWire, BombName, BombSketch } from '~/bindings';
  import Choice from '~/kit/Choice.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import PictureButton from '~/kit/PictureButton.svelte';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import Clue from '../Clue.svelte';
  import { sounds } from '../sounds';
  import Sample from './Sample.svelte';

  interface Props {
    sketch: BombSketch;
    onwrite: (clue: BombClue) => void;
    onclose: () => void;
  }

  const { sketch, onwrite, onclose }: Props = $props();
  const words = t.bombEditor;

  const NAMES = {
    colour: ({ colour }: BombDrawnWire): BombName => ({ colour }),
    pattern: ({ pattern }: BombDrawnWire): BombName => ({ pattern }),
    terminal: ({ terminal }: BombDrawnWire): BombName => ({ terminal }),
  };

  let naming = $state<keyof typeof NAMES>('colour');
  let picked = $state.raw<{ index: number; wire: BombDrawnWire; name: BombName }[]>([]);

  const most = $derived(Math.max(...sketch.rules.map(([, count]) => count)));
  const clues = $derived(
    sketch.rules
      .filter(([, count]) => count === picked.length)
      .map(([rule]) => ({ rule, wires: picked.map(({ name }) => name) })),
  );

  function pick(wire: BombDrawnWire, index: number) {
    const others = picked.filter((other) => other.index !== index);
    picked =
      others.length < picked.length
        ? others
        : [...others, { index, wire, name: NAMES[naming](wire) }].slice(-most);
  }

  function write(clue: BombClue) {
    cue(sounds.pencil);
    onwrite(clue);
    onclose();
  }
</script>

<Dialog title={words.write} {onclose}>
  <div class="naming">
    <b aria-hidden="true">{words.naming}</b>
    <Choice
      label={words.naming}
      options={[
        { value: 'colour', label: words.colour },
        { value: 'pattern', label: words.pattern },
        { value: 'terminal', label: words.terminal },
      ]}
      bind:value={naming}
    />
  </div>
  <div class="row">
    {#each sketch.scene.wires as wire, index (index)}
      <PictureButton
        label={words.wire({ colour: t.bomb.colour(wire), pattern: t.bomb.pattern(wire), place: 0 })}
        isChosen={picked.some((other) => other.index === index)}
        onclick={() => pick(wire, index)}
      >
        <Sample {wire} />
      </PictureButton>
    {/each}
  </div>
  <div class="lines">
    {#each clues as clue (clue.rule)}
      <button class="paper" onclick={() => write(clue)}>
        <Clue {clue} wires={picked.map(({ wire }) => wire)} />
      </button>
    {:else}
      <p>{words.pick}</p>
    {/each}
  </div>
</Dialog>

<style>
  .naming {
    display: grid;
    gap: 4px;
    text-align: center;
  }
  .naming :global(button) {
    padding-inline: 8px;
    font-size: 1.1rem;
  }
  /* Room for the longest list, so that the wires stay under the finger. */
  .lines {
    display: grid;
    align-content: start;
    gap: 8px;
    min-height: calc(5 * (var(--touch) + 8px));
  }
  button {
    min-height: var(--touch);
    padding: 4px 10px;
    background: var(--paper-light);
    text-align: start;
  }
  p {
    text-align: center;
  }
</style>
