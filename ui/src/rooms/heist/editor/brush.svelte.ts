import type { HeistCell, HeistWatcher } from '~/bindings';
import type { GestureHandlers } from '~/gestures';
import { STEPS, historyStep, isBoardKey } from '~/kit/keys';
import type { Session } from '~/play/session.svelte';
import { cue } from '~/sound';
import { Pen } from '../pen';
import { cellsBetween } from '../plan';
import { pencil, sounds } from '../sounds';
import type { Viewport } from '../viewport.svelte';
import { placeOf } from '../watchers';
import type { Errand } from './settings';
import { editOf, watchersAt, type Tool } from './tools';

/** The chosen tool and the stroke that it is making, by finger or by keyboard. */
export class Brush {
  tool = $state<Tool>('wall');
  stroke = $state.raw<HeistCell[]>([]);
  /** The keyboard's place on the map. */
  cursor = $state.raw<HeistCell>();
  /** Whose settings are open. */
  selected = $state.raw<HeistWatcher>();
  /** All who share the cell on which that one was found. */
  found = $state.raw<HeistWatcher[]>([]);
  /** What the next stroke is for, if not the tool. */
  errand = $state.raw<Errand>();
  /** The tool whose stroke is shown. Every errand draws a part of a guard's round. */
  readonly inHand: Tool = $derived(this.errand ? 'guard' : this.tool);

  readonly gestures: GestureHandlers;
  readonly #session: Session<'blueprint'>;
  readonly #viewport: Viewport;

  constructor(session: Session<'blueprint'>, viewport: Viewport) {
    this.#session = session;
    this.#viewport = viewport;
    const pen = new Pen(viewport, (cell) => this.#reach(cell));
    this.gestures = {
      press: (at) => {
        this.cursor = undefined;
        if (this.inHand === 'adjust') return;
        this.stroke = [viewport.cellAt(at)];
        pen.down(viewport.cellAt(at));
      },
      tap: (at) => this.#select(viewport.cellAt(at)),
      drag: (at, by) => (this.inHand === 'adjust' ? viewport.pan(by) : pen.move(at)),
      dragEnd: (at) => pen.settle(at),
      release: () => {
        pen.lift();
        void this.#apply();
      },
      cancel: () => {
        pen.lift();
        this.stroke = [];
      },
    };
  }

  /** Does what a key asks for, and says whether it was one of the editor's. */
  pressKey(event: KeyboardEvent): boolean {
    if (!isBoardKey(event) || event.altKey) return false;
    const key = event.key.toLowerCase();
    const { plan } = this.#viewport;
    const [step, cursor] = [STEPS[key], this.cursor ?? plan.middle];

    if (event.ctrlKey || event.metaKey) {
      const way = historyStep(event);
      if (!way) return false;
      void this.#session[way]();
    } else if (step) {
      this.cursor = plan.beside(cursor, step);
      this.#viewport.reveal(this.cursor);
      if (!event.shiftKey) this.stroke = [];
      else if (this.stroke.length === 0) this.stroke = [cursor, this.cursor];
      else this.#reach(this.cursor);
    } else if (key === 'enter' || key === ' ') {
      this.cursor = cursor;
      if (this.stroke.length === 0) this.stroke = [cursor];
      this.#select(cursor);
      void this.#apply();
    } else return false;
    return true;
  }

  /** Ends the errand, which a change to the draft has either done or overtaken. */
  followDraft(): void {
    this.errand = undefined;
    if (this.selected && !placeOf(this.#session.view.watch, this.selected)) this.selected = undefined;
  }

  #reach(cell: HeistCell): void {
    this.stroke = [...this.stroke, ...cellsBetween(this.stroke.at(-1) ?? cell, cell)];
    cue(pencil(this.stroke.length));
  }

  #select(cell: HeistCell): void {
    if (this.inHand !== 'adjust') return;
    this.found = watchersAt(this.#session.view, cell);
    this.selected = this.found[0];
  }

  async #apply(): Promise<void> {
    const { stroke } = this;
    const edit = this.errand && stroke.length > 0 ? this.errand.editOf(stroke) : editOf(this.tool, stroke);
    if (edit) {
      cue(sounds.place);
      await this.#session.send(edit);
    }
    if (this.stroke === stroke) this.stroke = [];
  }
}
