import type { Alias, AliasLayer, AliasLook, AliasPlace } from '~/bindings';
import { CAST } from '../parts/cast';
import { figureLayer } from '../parts/figure';

export type Art = Omit<Alias, 'name'>;

const UNDO_STEPS = 200;

/** The alias being edited, with its history. Art is never changed in place, so steps share what they can. */
export class Draft {
  /** What the name field holds, which may be nothing. */
  name = $state('');
  /** The last finished step. */
  art: Art;
  /** The index of the layer in hand. */
  chosen = $state<number>();
  /** What a gesture under way would make of `art`. */
  #preview = $state.raw<Art>();
  #past = $state.raw<Art[]>([]);
  #future = $state.raw<Art[]>([]);

  readonly layers = $derived.by(() => (this.#preview ?? this.art).layers);
  readonly ink = $derived.by(() => (this.#preview ?? this.art).ink);
  readonly piece = $derived(this.chosen === undefined ? undefined : this.layers[this.chosen]);
  /** The figure's look, or the one that a figure would start from. */
  readonly look = $derived.by(() => {
    const source = this.layers.find(isFigure)?.source;
    return source?.type === 'figure' ? source.look : CAST.magpie.look;
  });

  constructor({ name, layers, ink }: Alias) {
    this.name = name;
    this.art = $state.raw({ layers, ink });
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  preview(change: Partial<Art>): void {
    this.#preview = { ...this.art, ...change };
  }

  dropPreview(): void {
    this.#preview = undefined;
  }

  /** Makes one step of `change`, or of the preview. */
  commit(change: Partial<Art> | undefined = this.#preview): void {
    if (!change) return;
    this.#past = [...this.#past.slice(1 - UNDO_STEPS), this.art];
    this.#future = [];
    this.art = { ...this.art, ...change };
    this.dropPreview();
  }

  undo(): void {
    const art = this.#past.at(-1);
    if (!art) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.art]];
    this.#jumpTo(art);
  }

  redo(): void {
    const art = this.#future.at(-1);
    if (!art) return;
    [this.#past, this.#future] = [[...this.#past, this.art], this.#future.slice(0, -1)];
    this.#jumpTo(art);
  }

  restyle(change: Partial<AliasLook>): void {
    const figure = figureLayer({ ...this.look, ...change });
    const index = this.layers.findIndex(isFigure);
    this.commit({ layers: index < 0 ? [figure, ...this.layers] : this.layers.with(index, figure) });
  }

  /** Changes figure and gear. Ink and imported drawings are the player's own work, and stay. */
  dress(layers: AliasLayer[]): void {
    this.chosen = undefined;
    this.commit({ layers: [...layers, ...this.layers.filter(({ source }) => source.type === 'drawing')] });
  }

  wear(layer: AliasLayer, insteadOf: (worn: AliasLayer) => boolean = () => false): void {
    this.commit({ layers: [...this.layers.filter((worn) => !insteadOf(worn)), layer] });
    this.chosen = this.layers.length - 1;
  }

  /** Previews the chosen piece at another place. */
  move(to: (place: AliasPlace) => AliasPlace): void {
    const { chosen, piece } = this;
    if (chosen === undefined || !piece) return;
    this.preview({ layers: this.layers.with(chosen, { ...piece, place: to(piece.place) }) });
  }

  reorder(by: -1 | 1): void {
    const { chosen, piece } = this;
    const neighbour = chosen === undefined ? undefined : this.layers[chosen + by];
    if (chosen === undefined || !piece || !neighbour) return;
    this.commit({ layers: this.layers.with(chosen, neighbour).with(chosen + by, piece) });
    this.chosen = chosen + by;
  }

  takeOff(): void {
    if (this.chosen === undefined) return;
    this.commit({ layers: this.layers.toSpliced(this.chosen, 1) });
    this.chosen = undefined;
  }

  /** The piece in hand stays there, wherever in the stack it now is. */
  #jumpTo(art: Art): void {
    const source = this.piece?.source;
    const index = art.layers.findIndex((layer) => layer.source === source);
    this.art = art;
    this.chosen = index < 0 ? undefined : index;
    this.dropPreview();
  }
}

export function isFigure({ source }: AliasLayer): boolean {
  return source.type === 'figure';
}
