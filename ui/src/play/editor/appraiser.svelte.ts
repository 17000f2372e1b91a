import type { Appraisal } from '~/bindings';
import { call } from '~/platform';
import { askForVerdict } from '../blueprints/checking';
import { editorOf, type EditedGame } from './editors';

/** Lets a run of quick edits pass before a search starts. */
const QUIET_MS = 150;

/** The solver's verdict on a draft. */
export class Appraiser {
  #latest = $state.raw<{ of: unknown; appraisal: Appraisal }>();
  readonly #sketch: () => unknown;

  /** Asks again whenever `sketch` changes. Make it while a component starts. */
  constructor(game: EditedGame, id: string, sketch: () => unknown) {
    this.#sketch = sketch;
    $effect(() => {
      const of = sketch();
      const check = () => call(`${editorOf(game)}.check`, id);
      return askForVerdict(QUIET_MS, check, (appraisal) => (this.#latest = { of, appraisal }));
    });
    $effect(() => () => void call('blueprints.cancel'));
  }

  /** Undefined until the draft as it now is has one. */
  get appraisal(): Appraisal | undefined {
    return this.#latest?.of === this.#sketch() ? this.#latest?.appraisal : undefined;
  }

  /** By the last verdict, however old, so that buttons do not flicker with each edit. */
  get wasFlawed(): boolean {
    return this.#latest?.appraisal.is === 'flawed';
  }
}
