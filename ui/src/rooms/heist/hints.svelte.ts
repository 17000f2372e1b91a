import { tick } from 'svelte';
import type { HeistGuide, HeistLeg, Message } from '~/bindings';
import { later } from '~/kit/later';
import type { Session, Update } from '~/play/session.svelte';
import { cue } from '~/sound';
import { isSame } from './plan';
import { sounds } from './sounds';

/** A quicker search shows no progress, which would only flicker. */
const SLOW_MS = 300;

/** In the order in which they are given. */
export const HINT_STEPS: readonly Hint['is'][] = ['idea', 'waypoint', 'route'];

export type Hint =
  | { is: 'searching'; isSlow: boolean }
  | { is: 'idea'; idea: Message }
  | { is: 'waypoint' | 'route'; leg: HeistLeg }
  | { is: 'impossible' | 'gave-up' };

/** Gives the solver's plan away a step at a time. Time must stand still while one is `shown`. */
export class Hints {
  /** The leg whose waypoint is marked. The mark outlasts the hint, until he has done what it asks. */
  mark = $state.raw<HeistLeg>();

  /** The step on show, and those that further presses would bring. */
  #steps = $state.raw<Hint[]>([]);
  /** What is left of a plan that is being followed. A fresh search might find another, and lead in circles. */
  #plan: (HeistGuide & { is: 'plan' }) | undefined;
  #hasSeenIdea = false;
  #search: AbortController | undefined;
  readonly #session: Session<'heist'>;

  constructor(session: Session<'heist'>) {
    this.#session = session;
  }

  readonly shown: Hint | undefined = $derived(this.#steps[0]);
  readonly hasMore = $derived(this.#steps.length > 1);

  /** Asks for a hint, shows its next step, or puts it away after the last. */
  async next(): Promise<void> {
    if (this.hasMore) return this.#show(this.#steps.slice(1));
    if (this.shown) return this.putAway();
    const guide = await this.#find();
    if (guide) this.#show(this.#stepsOf(guide));
  }

  /** Shows what is left to do for a thief who has walked to a marked throw by himself. */
  remind(leg: HeistLeg): void {
    if (leg === this.mark) this.#steps = [{ is: 'route', leg: { ...leg, cells: [] } }];
  }

  /** Also stops a search. */
  hide(): void {
    this.#search?.abort();
    this.#steps = [];
  }

  putAway(): void {
    this.hide();
    this.mark = undefined;
  }

  /** Notes that he sets off on the plan's next leg. */
  advance(): void {
    this.#plan &&= { ...this.#plan, legs: this.#plan.legs.slice(1) };
  }

  /** Notes that the player has made a move of his own. */
  stray(): void {
    this.#plan = undefined;
  }

  /** Takes note of what has happened on the board. */
  see({ events, isRedrawn }: Update<'heist'>): void {
    const { view, isOver } = this.#session;
    if (isRedrawn || isOver) {
      this.putAway();
      this.stray();
      this.#hasSeenIdea &&= view.tick > 0;
    }
    const { mark } = this;
    const isDone = ({ is }: (typeof events)[number]) =>
      is === 'stepped'
        ? mark && !mark.throw && !mark.swap && isSame(mark.waypoint, view.thief)
        : is === 'noise' || is === 'swapped' || is === 'left';
    if (events.some(isDone)) this.mark = undefined;
  }

  /** Nothing, if the search is stopped. */
  async #find(): Promise<HeistGuide | undefined> {
    const session = this.#session;
    const { signal } = (this.#search = new AbortController());
    this.mark = undefined;
    this.#steps = [{ is: 'searching', isSlow: false }];
    // The clock stops in an effect, and the thief may take one last step.
    await tick();
    await session.settle();
    if (signal.aborted) return;
    if (this.#plan?.legs[0]?.tick === session.tick) return this.#plan;

    const endWait = later(
      SLOW_MS,
      () => signal.aborted || (this.#steps = [{ is: 'searching', isSlow: true }]),
    );
    const answer = await session.search({ ask: 'guide' }, signal).finally(endWait);
    if (answer?.is !== 'guide') return;
    this.#plan = answer.guide.is === 'plan' ? answer.guide : undefined;
    return answer.guide;
  }

  #stepsOf(guide: HeistGuide): Hint[] {
    if (guide.is === 'impossible') return [guide];
    const idea: Hint[] = guide.idea && !this.#hasSeenIdea ? [{ is: 'idea', idea: guide.idea }] : [];
    const leg = guide.is === 'plan' && guide.legs[0];
    return leg ? [...idea, { is: 'waypoint', leg }, { is: 'route', leg }] : [...idea, { is: 'gave-up' }];
  }

  #show(steps: Hint[]): void {
    const [hint] = (this.#steps = steps);
    cue(hint && HINT_STEPS.includes(hint.is) ? sounds.hint : sounds.warn);
    this.#hasSeenIdea ||= hint?.is === 'idea';
    if (hint?.is === 'waypoint') this.mark = hint.leg;
  }
}
