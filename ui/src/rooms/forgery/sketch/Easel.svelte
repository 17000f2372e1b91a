<!-- @component A sketch's walls, one of them large enough to draw on, and the build that they allow. -->
<script lang="ts">
  import type { ShadowScene, ShadowWall, SketchInput } from '~/bindings';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import DesignStill from '../DesignStill.svelte';
  import { CELL } from '../flat/paths';
  import { READING_ORDER, upright } from '../flat/upright';
  import { wallsOf } from '../model/walls';
  import Drawing from './Drawing.svelte';
  import Pad from './Pad.svelte';

  interface Props {
    scene: ShadowScene;
    /** The wall to draw on. */
    side: ShadowWall;
    isMirrored: boolean;
    send: (input: SketchInput) => Promise<void>;
  }

  let { scene, side = $bindable(), isMirrored, send }: Props = $props();

  const walls = $derived.by(() => {
    const walls = wallsOf(scene.design.size, scene.patches);
    for (const { wall, at } of scene.impossible) walls[wall].set(at, 'impossible');
    return walls;
  });
  const wall = $derived(walls[scene.walls.includes(side) ? side : 'left']);

  function isWanted(fromTop: number) {
    if (wall.side === 'floor') return false;
    const [row, other] = [wall.height - 1 - fromTop, walls[wall.side === 'left' ? 'right' : 'left']];
    return other.rowHas(row, 'impossible') && !wall.rowHas(row, 'covered') && !wall.rowHas(row, 'impossible');
  }

  function turnTo(chosen: ShadowWall) {
    cue(cues.press);
    side = chosen;
  }
</script>

<div class="frame">
  <div class="easel">
    <div class="views" style:--walls={scene.walls.length}>
      {#each READING_ORDER.filter((one) => scene.walls.includes(one)) as one (one)}
        {const { width, height } = $derived(walls[one])}
        <button aria-pressed={one === wall.side} onclick={() => turnTo(one)}>
          <svg viewBox="0 0 {width * CELL} {height * CELL}" aria-hidden="true">
            <Drawing columns={width} rows={height} shadeAt={upright(walls[one])} />
          </svg>
          <span>{t.forgery.walls[one]}</span>
        </button>
      {/each}
      <div class="hull" role="img" aria-label={t.forgery.sketch.hull}>
        <DesignStill design={scene.design} />
      </div>
    </div>
    <Pad
      {wall}
      {isWanted}
      {isMirrored}
      ondraw={(spots, on) => send({ is: 'draw', wall: wall.side, spots, on })}
    />
  </div>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    background: var(--halftone), var(--night-light);
    container-type: size;
  }
  .easel {
    display: grid;
    grid-template: max(25cqh, min(42cqh, 100cqh - 100cqw)) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 14px;
    height: 100%;
    padding: 8px 12px 14px;
  }
  .views {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    align-items: center;
    gap: 7px;
  }
  button {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    max-height: 100%;
    padding: 3px 3px 0;
    border: var(--outline);
    background: var(--paper-dark);
    color: var(--ink);
    font-size: min(0.85rem, 3.2vw);
    font-weight: 700;
    line-height: 1.2;
  }
  [aria-pressed='true'] {
    background: var(--gold);
    box-shadow: var(--shadow);
  }
  button:focus-visible {
    outline-color: var(--teal-light);
  }
  svg {
    width: 100%;
    height: 100%;
  }
  .hull {
    height: 100%;
    padding: 4px;
  }
  /* A tall phone has room for the build above the walls. */
  @container (aspect-ratio < 0.66) {
    .views {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / repeat(var(--walls), minmax(0, 30cqw));
      justify-content: center;
    }
    .hull {
      grid-area: 1 / 1 / 2 / -1;
    }
  }
  @container (orientation: landscape) and (width > 440px) {
    .easel {
      grid-template: minmax(0, 1fr) / 44cqw minmax(0, 1fr);
      padding-top: 14px;
    }
    .views {
      grid-auto-flow: row;
      grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    }
    .hull:nth-child(3) {
      grid-column: span 2;
    }
  }
</style>
