import type { HeistAppraisal, HeistProof } from '~/bindings';
import { call } from '~/platform';

/** Lets a run of quick edits pass before a search starts. */
const QUIET_MS = 250;

/** The background solver's verdict on a draft. */
export class Prover {
  /** Undefined while it searches. */
  proof = $state.raw<HeistProof>();
  /** Follows a win. Undefined until then, and null if it was stopped. */
  appraisal = $state.raw<HeistAppraisal | null>();
  #attempts = $state(0);

  /** Searches again whenever `draft` changes. Call it while a component starts. */
  start(id: string, draft: () => unknown): void {
    $effect(() => {
      void [draft(), this.#attempts];
      this.proof = this.appraisal = undefined;
      let isCurrent = true;
      const timer = setTimeout(async () => {
        if (this.proof) return;
        const proof = await call('heist.check', id);
        if (!isCurrent || (this.proof ??= proof).is !== 'winnable') return;
        const appraisal = await call('heist.appraise', id);
        if (isCurrent) this.appraisal = appraisal;
      }, QUIET_MS);
      return () => {
        isCurrent = false;
        clearTimeout(timer);
      };
    });
    $effect(() => () => void call('blueprints.cancel'));
  }

  cancel(): void {
    this.proof ??= { is: 'cancelled' };
    void call('blueprints.cancel');
  }

  retry(): void {
    this.#attempts++;
  }
}
