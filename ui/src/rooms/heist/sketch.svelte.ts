import { tick } from 'svelte';
import type { HeistCell, HeistView } from '~/bindings';
import type { Session } from '~/play/session.svelte';
import { cue } from '~/sound';
import { pencil, sounds } from './sounds';

/** A stroke being drawn, and the route that the rules make of it. One question is in flight at a time. */
export class Sketch {
  cells = $state.raw<HeistCell[]>([]);
  /** The index of the cell on which the thief would be caught. */
  danger = $state<number | null>(null);
  /** The moment at which the route ends. */
  tip = $state.raw<HeistView>();

  /** A cell, or a step from wherever the route then ends, which a quick typist is ahead of. */
  #pending: (HeistCell | ((end: HeistCell) => HeistCell))[] = [];
  #stroke: HeistCell[];
  #tracing: Promise<void> | undefined;
  readonly #session: Session<'heist'>;

  constructor(session: Session<'heist'>, stroke: HeistCell[] = []) {
    this.#session = session;
    this.#stroke = stroke;
  }

  get end(): HeistCell {
    return this.cells.at(-1) ?? this.#session.view.thief;
  }

  add(next: HeistCell | ((end: HeistCell) => HeistCell)): void {
    this.#pending.push(next);
    this.#tracing ??= this.#trace().finally(() => (this.#tracing = undefined));
  }

  wait(): void {
    this.add((end) => end);
  }

  /** Takes the last step or wait off the route. */
  shorten(): void {
    this.add(() => {
      this.#stroke = [this.#session.view.thief, ...this.cells].slice(0, -1);
      return this.#stroke.pop() ?? this.#session.view.thief;
    });
  }

  /** The route, once the rules have seen the whole stroke. */
  async finish(): Promise<HeistCell[]> {
    await this.#tracing;
    return this.cells;
  }

  async #trace(): Promise<void> {
    // The clock stops for a new sketch in an effect, and the thief may take one last step or pass the turn.
    await tick();
    await this.#session.settle();
    for (let next = this.#pending.shift(); next; next = this.#pending.shift()) {
      // Steps count from the thief, so that a first one that stays put is a wait.
      if (this.#stroke.length === 0 && typeof next === 'function') this.#stroke.push(this.end);
      const cell = typeof next === 'function' ? next(this.end) : next;
      this.#stroke.push(cell);
      if (Array.isArray(this.#pending[0])) continue;

      const answer = await this.#session.ask({ ask: 'trace', stroke: this.#stroke });
      if (answer.is !== 'trace') continue;
      if (answer.danger !== null && this.danger === null) cue(sounds.warn);
      else if (answer.cells.length !== this.cells.length) cue(pencil(answer.cells.length));
      this.cells = answer.cells;
      this.danger = answer.danger;
      this.tip = answer.tip;
    }
  }
}
