import type { JobDraft, JobProof } from '~/bindings';
import { call } from '~/platform';
import { askForVerdict } from '~/play/blueprints/checking';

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
      const check = () => call('maker.check', id);
      return askForVerdict(0, check, (proof) => (this.proof = proof));
    });
    $effect(() => () => void call('blueprints.cancel'));
  }

  /** What is wrong with the job, or what the solver could not tell. */
  get finding() {
    return this.proof?.is === 'winnable' ? undefined : this.proof;
  }
}
