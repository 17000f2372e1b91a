import type { BombStep } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import type { Session } from '~/play/session.svelte';
import type { Pencil } from './pencil.svelte';

/** A step, and the lines that are still under suspicion if it ends an argument about the lie. */
interface Page {
  step: BombStep;
  suspects: number[] | null;
}

/** Leads the player through the rules' reasoning: a hint in play, and the whole way after a loss. */
export class Coach {
  /** A hint has a price, which is named before the first is given. */
  stage = $state<'closed' | 'offered' | 'open'>('closed');
  index = $state(0);
  #pages = $state.raw<Page[]>([]);
  #isPaidFor = false;
  /** The lines that no step has cleared yet. What was shown once is not shown again. */
  #suspects: number[] | undefined;
  /** Goes up when the position changes, so that an answer about the last one is dropped. */
  #position = 0;

  readonly #session: Session<'bomb'>;
  readonly #pencil: Pencil;

  constructor(session: Session<'bomb'>, pencil: Pencil) {
    this.#session = session;
    this.#pencil = pencil;
  }

  get step(): BombStep | undefined {
    return this.stage === 'open' ? this.#pages[this.index]?.step : undefined;
  }

  get length(): number {
    return this.#pages.length;
  }

  /** Goes one step further, whatever has been shown so far. */
  advance(): void {
    if (this.stage === 'closed' && !this.#isPaidFor) this.stage = 'offered';
    else if (this.stage !== 'open') void this.open();
    else if (this.index + 1 < this.length) this.turnTo(this.index + 1);
    else this.close();
  }

  async open(): Promise<void> {
    const position = this.#position;
    try {
      const pages = this.length > 0 ? this.#pages : await this.#ask();
      if (position !== this.#position || pages.length === 0) return;
      [this.#pages, this.stage, this.#isPaidFor] = [pages, 'open', true];
      this.turnTo(this.index);
    } catch (error) {
      notices.fail(error);
    }
  }

  turnTo(index: number): void {
    this.index = index;
    const suspects = this.#pages[index]?.suspects;
    if (!suspects) return;
    this.#suspects = (this.#suspects ?? suspects).filter((line) => suspects.includes(line));
    this.#pencil.suspectOnly(this.#suspects, this.#session.scene.clues.length);
  }

  close(): void {
    this.stage = 'closed';
  }

  /** Forgets the steps, since the position has changed. */
  moveOn(): void {
    this.#position++;
    [this.#pages, this.index, this.stage] = [[], 0, 'closed'];
    if (this.#session.status.is === 'won') this.#isPaidFor = false;
    if (this.#session.isOver) this.#suspects = undefined;
  }

  async #ask(): Promise<Page[]> {
    const known = this.#suspects;
    const passages = await this.#session.ask(null);
    return passages
      .filter(({ suspects }) => !suspects || !known || known.some((line) => !suspects.includes(line)))
      .flatMap(({ steps, suspects }) =>
        steps.map((step) => ({ step, suspects: step === steps.at(-1) ? suspects : null })),
      );
  }
}
