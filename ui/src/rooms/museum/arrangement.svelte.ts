import type { MuseumExhibit, MuseumPiece, PieceId, ShadowDesign } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import { call } from '~/platform';

type Plinths = (MuseumExhibit | null)[];

const MOST_UNDOS = 100;

/** An exhibit's blocks as they face the visitor. */
export function turned({ piece, turns }: MuseumExhibit): ShadowDesign {
  let design = piece.thumbnail;
  for (let turn = 0; turn < turns; turn++) {
    const [width, height, depth] = design.size;
    design = {
      size: [depth, height, width],
      blocks: design.blocks.map(({ material, cells }) => ({
        material,
        cells: cells.map(([x, y, z]) => [depth - 1 - z, y, x]),
      })),
    };
  }
  return design;
}

/** What stands on the plinths. A change shows at once, and is saved behind it. */
export class Arrangement {
  plinths = $state.raw<Plinths>([]);
  /** The plinth whose exhibit is in hand. */
  held = $state<number>();
  #past = $state.raw<Plinths[]>([]);
  #future = $state.raw<Plinths[]>([]);
  #saving = Promise.resolve();
  readonly #reload: () => void;

  /** `reload` is called when a change is refused, to show what is really stored. */
  constructor(plinths: Plinths, reload: () => void) {
    this.plinths = plinths;
    this.#reload = reload;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get inHand(): MuseumExhibit | undefined {
    return this.plinths[this.held ?? -1] ?? undefined;
  }

  /** The plinth that a piece stands on, or -1. */
  find({ kind, id }: PieceId): number {
    return this.plinths.findIndex((it) => it?.piece.id.kind === kind && it.piece.id.id === id);
  }

  /** A piece that is on show already changes places with what is there. */
  place(plinth: number, piece: MuseumPiece): void {
    const from = this.find(piece.id);
    if (from < 0) this.#edit(this.plinths.with(plinth, { piece, turns: 0 }));
    else this.swap(from, plinth);
    this.held = undefined;
  }

  swap(one: number, other: number): void {
    const { plinths } = this;
    if (one !== other)
      this.#edit(plinths.with(one, plinths[other] ?? null).with(other, plinths[one] ?? null));
    this.held = undefined;
  }

  turn(plinth: number): void {
    const exhibit = this.plinths[plinth];
    if (exhibit) this.#edit(this.plinths.with(plinth, { ...exhibit, turns: (exhibit.turns + 1) % 4 }));
  }

  takeAway(plinth: number): void {
    if (this.plinths[plinth]) this.#edit(this.plinths.with(plinth, null));
    this.held = undefined;
  }

  undo(): void {
    const earlier = this.#past.at(-1);
    if (!earlier) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.plinths]];
    this.#show(earlier);
  }

  redo(): void {
    const later = this.#future.at(-1);
    if (!later) return;
    [this.#past, this.#future] = [[...this.#past, this.plinths], this.#future.slice(0, -1)];
    this.#show(later);
  }

  #edit(plinths: Plinths): void {
    [this.#past, this.#future] = [[...this.#past, this.plinths].slice(-MOST_UNDOS), []];
    this.#show(plinths);
  }

  #show(plinths: Plinths): void {
    const changes = plinths
      .map((exhibit, plinth) => ({
        plinth,
        placing: exhibit && { piece: exhibit.piece.id, turns: exhibit.turns },
      }))
      .filter(({ plinth }) => plinths[plinth] !== this.plinths[plinth]);
    this.plinths = plinths;
    if (!this.inHand) this.held = undefined;
    this.#saving = this.#saving
      .then(async () => void (await call('museum.arrange', changes)))
      .catch((error: unknown) => {
        notices.fail(error);
        this.#reload();
      });
  }
}
