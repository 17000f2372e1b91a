<!-- @component The way from the levels to the workshop, with a sample of what it makes. -->
<script lang="ts">
  import type { ShadowDesign, ShadowMaterial } from '~/bindings';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { cue, cues } from '~/sound';
  import DesignStill from '../DesignStill.svelte';

  const text = t.forgery.workshop;
  const LEGEND: Record<string, ShadowMaterial> = { g: 'gold', j: 'jade', m: 'marble', r: '#c8352b' };

  /** A drawing, stood upright and one block thick. */
  function figure(...rows: string[]): ShadowDesign {
    const cellsOf = (mark: string) =>
      rows.flatMap((row, down) =>
        [...row].flatMap((own, x): [number, number, number][] =>
          own === mark ? [[x, rows.length - 1 - down, 0]] : [],
        ),
      );
    const blocks = Object.entries(LEGEND).map(([mark, material]) => ({ material, cells: cellsOf(mark) }));
    return { size: [rows[0]?.length ?? 1, rows.length, 1], blocks };
  }

  const SAMPLES = [
    figure('j.j..', 'jjj.j', 'jjj.j', '.jjjj', 'mmmmm'),
    figure('g.g.g', 'ggggg', 'grgrg', 'ggggg'),
  ];

  function enter() {
    cue(cues.press);
    navigation.go({ room: 'forgery', view: 'workshop' });
  }
</script>

<button class="paper" onclick={enter}>
  <span class="words"><span class="title">{text.title}</span> {text.line}</span>
  <span class="samples">
    {#each SAMPLES as design (design)}<span><DesignStill {design} /></span>{/each}
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    width: min(100%, 30rem);
    padding: 6px 12px;
    background: var(--halftone), var(--teal-light);
    font-weight: 700;
    line-height: 1.15;
    text-align: start;
  }
  .words {
    min-width: 0;
  }
  .title {
    display: block;
    font-size: min(1.7rem, 10vw);
  }
  .samples {
    display: grid;
    grid-template: calc(1.6 * var(--touch)) / repeat(2, calc(1.125 * var(--touch)));
    gap: 4px;
  }
</style>
