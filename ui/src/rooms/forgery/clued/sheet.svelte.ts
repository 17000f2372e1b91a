import type { ShadowEvent, ShadowFigure, ShadowLine, ShadowMaterial, ShadowScene } from '~/bindings';
import { eachCell, type Axis, type Box, type Vec3 } from '../model/grid';
import { axisOf, footOf } from './lines';

/** In the order of a stock. A mix of them is a sum of their bits. */
export const TINTS = [
  { name: 'red', bit: 1, material: '#ff0000' },
  { name: 'green', bit: 2, material: '#00ff00' },
  { name: 'blue', bit: 4, material: '#0000ff' },
] as const;

export type Tint = (typeof TINTS)[number];

export const tintsIn = (mix: number) => TINTS.filter(({ bit }) => mix & bit);

export interface Content {
  stands: boolean;
  isMarked: boolean;
  isGiven: boolean;
  /** The bit of its glass, or 0. */
  glass: number;
  /** The mix that is crossed out in pencil. */
  crossed: number;
}

const EMPTY: Content = { stands: false, isMarked: false, isGiven: false, glass: 0, crossed: 0 };

/** The page's copy of a counted or glass level's cells and clues, kept in step by the rules' replies. */
export class Sheet {
  readonly size: Vec3;
  readonly isGlass: boolean;
  /** Known only once the level is won. */
  figure: ShadowFigure | undefined = $state.raw();
  #cells: Content[] = $state.raw([]);
  #lines: ShadowLine[] = $state.raw([]);

  constructor(scene: ShadowScene) {
    this.size = scene.design.size;
    this.isGlass = scene.sheet?.variety === 'glass';
    this.show(scene);
  }

  get lines() {
    return this.#lines.filter(Boolean);
  }

  at(cell: Vec3) {
    return this.#cells[this.#index(cell)] ?? EMPTY;
  }

  within(box: Box) {
    const contents: Content[] = [];
    eachCell(box, (...cell) => contents.push(this.at(cell)));
    return contents;
  }

  /** The line that runs through a cell along an axis. */
  line(cell: Vec3, axis: Axis) {
    return this.#lines[this.#lineIndex(cell, axis)];
  }

  show({ design, sheet }: ShadowScene) {
    if (!sheet) return;
    [this.#cells, this.#lines] = [[], []];
    this.figure = sheet.figure ?? undefined;
    this.apply([
      ...design.blocks.map((blocks) => ({ is: 'added' as const, ...blocks })),
      ...sheet.pencilled.map((pencilled) => ({ is: 'pencilled' as const, ...pencilled })),
      { is: 'marked', cells: sheet.marked, on: true },
      { is: 'lines', lines: sheet.lines },
    ]);
    this.#change(sheet.given, { isGiven: true });
  }

  apply(events: ShadowEvent[]) {
    for (const event of events) {
      if (event.is === 'added' || event.is === 'painted')
        this.#change(event.cells, { stands: true, glass: this.#glassOf(event.material) });
      else if (event.is === 'erased') this.#change(event.cells, { stands: false, glass: 0 });
      else if (event.is === 'marked') this.#change(event.cells, { isMarked: event.on });
      else if (event.is === 'pencilled') this.#change(event.cells, { crossed: event.crossed });
      else if (event.is === 'lines') this.#restate(event.lines);
      else if (event.is === 'revealed') this.figure = event.figure;
      else if (event.is === 'rebuilt') this.show(event.scene);
    }
  }

  #glassOf(material: ShadowMaterial) {
    return (this.isGlass && TINTS.find((tint) => tint.material === material)?.bit) || 0;
  }

  #change(cells: Vec3[], change: Partial<Content>) {
    const next = this.#cells.slice();
    for (const cell of cells) next[this.#index(cell)] = { ...this.at(cell), ...change };
    this.#cells = next;
  }

  #restate(lines: ShadowLine[]) {
    const next = this.#lines.slice();
    for (const line of lines) next[this.#lineIndex(footOf(line), axisOf(line.wall))] = line;
    this.#lines = next;
  }

  #index([x, y, z]: Vec3) {
    return (y * this.size[2] + z) * this.size[0] + x;
  }

  #lineIndex([x, y, z]: Vec3, axis: Axis) {
    return 3 * this.#index([axis === 0 ? 0 : x, axis === 1 ? 0 : y, axis === 2 ? 0 : z]) + axis;
  }
}
