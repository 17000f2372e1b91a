import type { SafeHint } from '~/bindings';
import type { Session } from '~/play/session.svelte';

/** What the player has asked for with the Hint button. */
export class Hints {
  /** Whether the captions dictate the dialling. That shows no secret, and costs nothing. */
  isCoaching = $state(false);
  /** On a lock with clues, the next step of the reasoning. */
  step = $state.raw<SafeHint>();
  /** A step's number is kept back until a second press. */
  showsNumber = $state(false);

  /** Answers a press of the button. */
  async ask(session: Session<'safe'>, isLesson: boolean): Promise<void> {
    if (this.step?.is === 'deduce') {
      this.showsNumber = true;
      return;
    }
    if (session.scene.room) await this.fetchStep(session, isLesson);
    if (!this.step) this.isCoaching = !this.isCoaching;
  }

  async fetchStep(session: Session<'safe'>, lesson: boolean): Promise<void> {
    this.step = (await session.ask(null, { lesson })) ?? undefined;
  }

  dropStep(): void {
    [this.step, this.showsNumber] = [undefined, false];
  }
}
