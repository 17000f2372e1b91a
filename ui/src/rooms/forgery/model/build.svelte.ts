import type {
  ShadowDesign,
  ShadowEvent,
  ShadowGoals,
  ShadowPatch,
  ShadowScene,
  ShadowWall,
} from '~/bindings';
import { Grid, around, same, vec, whole, type Box, type Vec3 } from './grid';
import { lookOf } from './materials';
import { wallsOf, type Walls } from './walls';

/** The cells to draw again. With `fresh`, the player has just placed or painted them. */
export interface Change {
  box?: Box;
  fresh?: boolean;
  /** Whether the walls must be drawn again too. */
  isShaded?: boolean;
}

/**
 * The page's copy of the blocks and walls, kept in step by the backend's scenes and events.
 * Its arrays are too large to be reactive: the stage subscribes, and the SVG reads `revision`.
 */
export class Build {
  grid = $state.raw(new Grid([1, 1, 1]));
  walls: Walls = $state.raw(wallsOf([1, 1, 1], []));
  /** The walls that count in this level. */
  sides: ShadowWall[] = $state.raw([]);
  /** False in free building, where any shadow is welcome. */
  hasTargets = $state(true);
  goals: ShadowGoals | null = $state.raw(null);
  impossible: ShadowPatch[] = $state.raw([]);
  revision = $state(0);
  #edits = 0;
  #listeners: ((change: Change) => void)[] = [];

  get size(): Vec3 {
    return this.grid.size;
  }

  subscribe(listener: (change: Change) => void) {
    this.#listeners.push(listener);
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
    };
  }

  /** Takes over a whole position. Only the cells that differ are drawn again. */
  show(scene: ShadowScene) {
    const grid = gridOf(scene.design);
    const walls = wallsOf(grid.size, scene.patches);
    for (const { wall, at } of scene.impossible) walls[wall].set(at, 'impossible');
    ({ walls: this.sides, impossible: this.impossible } = scene);
    // A longer search may have improved on the scene's.
    this.goals ??= scene.goals;
    if (!same(grid.size, this.size)) {
      this.grid = grid;
      this.walls = walls;
      return this.#tell({ box: whole(grid.size) });
    }
    const box = this.grid.difference(grid);
    this.grid.cells.set(grid.cells);
    for (const { side, shades } of Object.values(walls)) this.walls[side].shades.set(shades);
    this.#tell({ box, isShaded: true });
  }

  /** Takes over the blocks of a grid of the same size. */
  showBlocks(grid: Grid) {
    const box = this.grid.difference(grid);
    this.grid.cells.set(grid.cells);
    if (box) this.#tell({ box });
  }

  /** Follows one reply's events as one change, however many materials they bring. */
  apply(events: ShadowEvent[]) {
    let change: Change = {};
    for (const event of events) {
      if (event.is === 'rebuilt') {
        this.#tell(change);
        change = {};
        this.show(event.scene);
      } else if (event.is === 'shaded') {
        this.#shade(event.patches);
        change.isShaded = true;
      } else if (event.is === 'added' || event.is === 'painted' || event.is === 'erased') {
        const look = event.is === 'erased' ? 0 : lookOf(event.material);
        for (const [x, y, z] of event.cells) this.grid.set(x, y, z, look);
        const box = boundsOf(event.cells);
        change = { ...change, box: around(box, change.box ?? box), fresh: look !== 0 };
      }
    }
    this.#tell(change);
  }

  #shade(patches: ShadowPatch[]) {
    for (const { wall, at, shade } of patches) this.walls[wall].set(at, shade);
    for (const { wall, at } of this.impossible)
      if (this.walls[wall].at(...at) === 'missing') this.walls[wall].set(at, 'impossible');
  }

  #tell(change: Change) {
    this.revision = ++this.#edits;
    for (const listener of this.#listeners) listener(change);
  }
}

export function gridOf(design: ShadowDesign) {
  const grid = new Grid(design.size);
  for (const { material, cells } of design.blocks) {
    const look = lookOf(material);
    for (const [x, y, z] of cells) grid.set(x, y, z, look);
  }
  return grid;
}

function boundsOf(cells: Vec3[]): Box {
  return {
    from: vec((axis) => cells.reduce((low, cell) => Math.min(low, cell[axis]), Infinity)),
    to: vec((axis) => cells.reduce((high, cell) => Math.max(high, cell[axis]), 0)),
  };
}
