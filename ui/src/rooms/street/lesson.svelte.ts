import { call } from '~/platform';
import { BINS } from './topic';

/** It ends by itself, since a ghost finger keeps the screen drawing. */
const LESSON_MS = 7000;
let wasGiven = false;

/** Shows a toss, once a launch, to a player who has nothing in either bin. */
export class Lesson {
  isOn = $state(false);

  async offer(): Promise<void> {
    if (wasGiven) return;
    wasGiven = true;
    const lists = await Promise.all(BINS.map((list) => call('street.list', { list, limit: 0 })));
    this.isOn = lists.every(({ total }) => total === 0);
    setTimeout(() => this.end(), LESSON_MS);
  }

  end(): void {
    this.isOn = false;
  }
}
