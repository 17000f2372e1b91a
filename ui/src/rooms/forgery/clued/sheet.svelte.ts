import { SvelteMap } from 'svelte/reactivity';
import type { ShadowEvent, ShadowFigure, ShadowLine, ShadowMaterial, ShadowScene } from '~/bindings';
import { eachCell, whole, type Axis, type Box, type Vec3 } from '../model/grid';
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
  // Each entry is reactive by itself, so an edit redraws only the cells and clues that it changed.
  readonly #cells = new SvelteMap<number, Content>();
  readonly #lines = new SvelteMap<number, ShadowLine>();

  constructor(scene: ShadowScene) {
    this.size = scene.design.size;
    this.isGlass = scene.sheet?.variety === 'glass';
    this.show(scene);
  }

  get lines() {
    return [...this.#lines.values()];
  }

  at(cell: Vec3) {
    return this.#cells.get(this.#index(cell)) ?? EMPTY;
  }

  within(box: Box) {
    const contents: Content[] = [];
    eachCell(box, (...cell) => contents.push(this.at(cell)));
    return contents;
  }

  /** The line that runs through a cell along an axis. */
  line(cell: Vec3, axis: Axis) {
    return this.#lines.get(this.#lineIndex(cell, axis));
  }

  show({ design, sheet }: ShadowScene) {
    if (!sheet) return;
    eachCell(whole(this.size), (...cell) => this.#cells.set(this.#index(cell), EMPTY));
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
    for (const cell of cells) this.#cells.set(this.#index(cell), { ...this.at(cell), ...change });
  }

  #restate(lines: ShadowLine[]) {
    for (const line of lines) this.#lines.set(this.#lineIndex(footOf(line), axisOf(line.wall)), line);
  }

  #index([x, y, z]: Vec3) {
    return (y * this.size[2] + z) * this.size[0] + x;
  }

  #lineIndex([x, y, z]: Vec3, axis: Axis) {
    return 3 * this.#index([axis === 0 ? 0 : x, axis === 1 ? 0 : y, axis === 2 ? 0 : z]) + axis;
  }
}
