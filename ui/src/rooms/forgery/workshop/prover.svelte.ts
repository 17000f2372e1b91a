import type { ForgeryProof } from '~/bindings';
import { call, messageOf } from '~/platform';

const POLL_MS = 100;

type Outcome =
  | { is: 'working'; percent: number }
  | { is: 'proved'; proof: ForgeryProof }
  | { is: 'failed'; why: string }
  | { is: 'cancelled' };

/** The search for a design's counted level. */
export class Prover {
  outcome = $state.raw<Outcome>({ is: 'cancelled' });
  /** Stands for the search that is under way. */
  #search: object | undefined;

  constructor(private readonly id: string) {}

  async start() {
    if (this.#search || this.outcome.is === 'proved') return;
    const search = (this.#search = {});
    this.outcome = { is: 'working', percent: 0 };
    const proving = call('forgery.prove', this.id).then(
      (proof): Outcome => (proof ? { is: 'proved', proof } : { is: 'cancelled' }),
      (error: unknown): Outcome => ({ is: 'failed', why: messageOf(error) }),
    );
    void this.#watch(search);
    const outcome = await proving;
    if (this.#search === search) [this.#search, this.outcome] = [undefined, outcome];
  }

  /** Takes effect at once, even where the backend can do only one thing at a time. */
  cancel() {
    if (!this.#search) return;
    [this.#search, this.outcome] = [undefined, { is: 'cancelled' }];
    void call('forgery.cancel');
  }

  /** One question at a time, so that none pile up behind a busy backend. */
  async #watch(search: object) {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (this.#search !== search) return;
      const percent = await call('forgery.progress');
      if (this.#search === search) this.outcome = { is: 'working', percent };
    }
  }
}
