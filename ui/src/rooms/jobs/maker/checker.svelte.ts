import { untrack } from 'svelte';
import type { JobDraft, JobProof } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import { call } from '~/platform';

/** The background verdict on a job's draft. Make it while a component starts. */
export class Checker {
  /** Undefined while the solver works. */
  proof = $state.raw<JobProof>();

  constructor(id: string, draft: () => JobDraft) {
    // Writing the story need not start the solver again.
    const plan = $derived(
      JSON.stringify(
        draft().routes.map(({ approach, stages }) => [
          approach.title,
          stages.map(({ level, gives }) => [level.digest, gives]),
        ]),
      ),
    );
    $effect(() => {
      void plan;
      this.proof = undefined;
      let isCurrent = true;
      const check = async () => {
        // Two checks may overtake each other on their way, and then the stale one stops this one.
        while (isCurrent && !this.proof) {
          const proof = await call('maker.check', id);
          if (isCurrent && proof) this.proof = proof;
        }
      };
      untrack(check).catch((error) => notices.fail(error));
      return () => (isCurrent = false);
    });
    $effect(() => () => void call('blueprints.cancel'));
  }

  /** What is wrong with the job, or what the solver could not tell. */
  get finding() {
    return this.proof?.is === 'winnable' ? undefined : this.proof;
  }
}
