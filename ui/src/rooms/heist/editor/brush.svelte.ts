import type { HeistCell, HeistWatcher } from '~/bindings';
import type { GestureHandlers } from '~/gestures';
import { STEPS, historyStep, isBoardKey } from '~/kit/keys';
import type { Session } from '~/play/session.svelte';
import { cue } from '~/sound';
import { Pen } from '../pen';
import { cellsBetween } from '../plan';
import { pencil, sounds } from '../sounds';
import type { Viewport } from '../viewport.svelte';
import { editOf, watcherAt, type Tool } from './tools';

/** The chosen tool and the stroke that it is making, by finger or by keyboard. */
export class Brush {
  tool = $state<Tool>('wall');
  stroke = $state.raw<HeistCell[]>([]);
  /** The keyboard's place on the map. */
  cursor = $state.raw<HeistCell>();
  /** Whose settings are open. */
  selected = $state.raw<HeistWatcher>();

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
        if (this.tool === 'adjust') return;
        this.stroke = [viewport.cellAt(at)];
        pen.down(viewport.cellAt(at));
      },
      tap: (at) => this.#select(viewport.cellAt(at)),
      drag: (at, by) => (this.tool === 'adjust' ? viewport.pan(by) : pen.move(at)),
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

  #reach(cell: HeistCell): void {
    this.stroke = [...this.stroke, ...cellsBetween(this.stroke.at(-1) ?? cell, cell)];
    cue(pencil(this.stroke.length));
  }

  #select(cell: HeistCell): void {
    if (this.tool === 'adjust') this.selected = watcherAt(this.#session.view, cell);
  }

  async #apply(): Promise<void> {
    const { stroke } = this;
    const edit = editOf(this.tool, stroke);
    if (edit) {
      cue(sounds.place);
      await this.#session.send(edit);
    }
    if (this.stroke === stroke) this.stroke = [];
  }
}
