import type { Alias, AliasLayer, AliasLook, AliasPlace } from '~/bindings';
import { CAST } from '../parts/cast';
import { figureLayer } from '../parts/figure';
import { rounded } from './place';

export type Art = Omit<Alias, 'name'>;

/** All that Undo takes back. */
interface Step {
  art: Art;
  /** What the name field holds, which may be nothing. */
  name: string;
  /** A name that the player chose outlasts a change of face. */
  isOwnName: boolean;
}

const UNDO_STEPS = 200;

/** The alias being edited, with its history. Art is never changed in place, so steps share what they can. */
export class Draft {
  /** Whether more has been done than to pick ready-made faces and names. */
  hasHandiwork = $state(false);
  /** The index of the layer in hand. */
  chosen = $state<number>();
  /** The last finished step. */
  #step: Step;
  /** The last step that a keystroke in the name field made. */
  #typed: Step | undefined;
  /** What a gesture under way would make of `art`. */
  #preview = $state.raw<Art>();
  #past = $state.raw<Step[]>([]);
  #future = $state.raw<Step[]>([]);

  readonly art = $derived.by(() => this.#step.art);
  readonly name = $derived.by(() => this.#step.name);
  readonly layers = $derived.by(() => (this.#preview ?? this.art).layers);
  readonly ink = $derived.by(() => (this.#preview ?? this.art).ink);
  readonly piece = $derived(this.chosen === undefined ? undefined : this.layers[this.chosen]);
  /** The figure's look, or the one that a figure would start from. */
  readonly look = $derived.by(() => {
    const source = this.layers.find(isFigure)?.source;
    return source?.type === 'figure' ? source.look : CAST.marten.look;
  });

  constructor({ name, layers, ink }: Alias, isOwnName: boolean) {
    this.#step = $state.raw({ art: { layers, ink }, name, isOwnName });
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
    this.#push({ art: { ...this.art, ...change } });
    this.hasHandiwork = true;
  }

  /** A run of keystrokes is one step. */
  typeName(name: string): void {
    if (this.#step === this.#typed) this.undo();
    this.pickName(name);
    this.#typed = this.#step;
    this.hasHandiwork = true;
  }

  pickName(name: string): void {
    this.#push({ name, isOwnName: true });
  }

  undo(): void {
    const step = this.#past.at(-1);
    if (!step) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.#step]];
    this.#jumpTo(step);
  }

  redo(): void {
    const step = this.#future.at(-1);
    if (!step) return;
    [this.#past, this.#future] = [[...this.#past, this.#step], this.#future.slice(0, -1)];
    this.#jumpTo(step);
  }

  restyle(change: Partial<AliasLook>): void {
    const figure = figureLayer({ ...this.look, ...change });
    const index = this.layers.findIndex(isFigure);
    this.commit({ layers: index < 0 ? [figure, ...this.layers] : this.layers.with(index, figure) });
  }

  /** Changes figure, gear and name. Ink, imported drawings and a name of the player's own stay. */
  dress(outfit: AliasLayer[], name = this.name): void {
    const layers = [...outfit, ...this.layers.filter(({ source }) => source.type === 'drawing')];
    this.chosen = undefined;
    this.#push({ art: { ...this.art, layers }, name: this.#step.isOwnName ? this.name : name });
  }

  wear(layer: AliasLayer, insteadOf: (worn: AliasLayer) => boolean = () => false): void {
    this.commit({ layers: [...this.layers.filter((worn) => !insteadOf(worn)), layer] });
    this.chosen = this.layers.length - 1;
  }

  /** Previews the chosen piece at another place. */
  move(to: (place: AliasPlace) => AliasPlace): void {
    const { chosen, piece } = this;
    if (chosen === undefined || !piece) return;
    this.preview({ layers: this.layers.with(chosen, { ...piece, place: rounded(to(piece.place)) }) });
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

  #push(change: Partial<Step>): void {
    this.#past = [...this.#past.slice(1 - UNDO_STEPS), this.#step];
    this.#future = [];
    this.#step = { ...this.#step, ...change };
    this.dropPreview();
  }

  /** The piece in hand stays there, wherever in the stack it now is. */
  #jumpTo(step: Step): void {
    const source = this.piece?.source;
    const index = step.art.layers.findIndex((layer) => layer.source === source);
    this.#step = step;
    this.chosen = index < 0 ? undefined : index;
    this.dropPreview();
  }
}

export function isFigure({ source }: AliasLayer): boolean {
  return source.type === 'figure';
}
