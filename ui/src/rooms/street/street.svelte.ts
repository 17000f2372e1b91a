import type { StreetLabel, StreetShow, StreetStatus } from '~/bindings';
import { call } from '~/platform';
import { utcOffset } from '~/shared/jobs/date';
import { gossipOf } from './gossip';
import { loadLettering } from './tank/sprite';
import type { Topic } from './topic';

const LISTEN_MS = 2000;
/** While a source or the archive is being asked. */
const EAGER_LISTEN_MS = 300;

/** What the room shows: the state of the sources, and the topics of one moment. */
export class Street {
  status: StreetStatus;
  content = $state.raw<StreetShow['content']>({ of: 'levels' });
  topics = $state.raw<Topic[]>([]);
  /** The moment that the player has asked for, or `null` for the present. */
  at = $state<number | null>(null);
  /** Whether the tank had nothing to do after the last change of topics. */
  wasResting = false;
  #showing: Promise<void> | undefined;
  #isStale = false;
  #labels: StreetLabel[] = [];

  private constructor(status: StreetStatus) {
    this.status = $state.raw(status);
  }

  get holdsTalk(): boolean {
    return this.content.of === 'levels';
  }

  static async enter(): Promise<Street> {
    const entering = call('street.enter', utcOffset());
    const [status] = await Promise.all([call('street.status'), entering, loadLettering()]);
    const street = new Street(status);
    await street.refresh();
    return street;
  }

  /** Keeps up with the sources until the result is called. */
  listen(): () => void {
    let waited = 0;
    const timer = setInterval(() => {
      const { sources, archive } = this.status;
      const isBusy = archive.loading || sources.some(({ polling }) => polling);
      waited += EAGER_LISTEN_MS;
      if (document.hidden || (!isBusy && waited < LISTEN_MS)) return;
      waited = 0;
      void this.hear();
    }, EAGER_LISTEN_MS);
    const resume = () => !document.hidden && void this.hear();
    document.addEventListener('visibilitychange', resume);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', resume);
    };
  }

  /** Reads the status, and changes the tank if there is news. */
  async hear(): Promise<void> {
    const status = await call('street.status');
    const isNews = newsOf(status) !== newsOf(this.status);
    this.status = status;
    if (isNews) await this.refresh();
  }

  travel(at: number | null): void {
    this.at = at;
    void this.refresh();
  }

  /** One request is under way at a time, so a fast scrub skips moments and never queues them. */
  readonly refresh = (): Promise<void> => {
    this.#isStale = true;
    return (this.#showing ??= this.#catchUp().finally(() => (this.#showing = undefined)));
  };

  async #catchUp(): Promise<void> {
    while (this.#isStale) {
      this.#isStale = false;
      const { content, balls, resting } = await call('street.show', this.at);
      const labels = await labelsOf(balls, this.#labels);
      const labelled = balls.flatMap((ball) => {
        const label = labels.get(ball.ball);
        return label ? { ...label, ...ball } : [];
      });
      const topics = await Promise.all(labelled.map(withGossip));
      this.#labels = labelled;
      this.wasResting = resting;
      this.content = content;
      this.topics = topics;
    }
    // The moment has left the timeline, as when the clock was changed.
    if (this.content.of !== 'past') this.at = null;
  }
}

async function withGossip(topic: Topic): Promise<Topic> {
  if (!topic.talk) return topic;
  const gossip = await gossipOf(topic, topic.talk, topic.score);
  return { ...topic, title: gossip.headline, gossip };
}

function newsOf({ sources, archive, archived }: StreetStatus): string {
  return [archive.hours, archived, ...sources.map(({ on, heardAt }) => on && heardAt)].join();
}

/** Asks only for the labels that are new or have changed. */
async function labelsOf(balls: StreetShow['balls'], known: StreetLabel[]) {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  const labels = new Map(known.map((label) => [label.ball, label]));
  let missing = balls.filter(({ ball, edition }) => labels.get(ball)?.edition !== edition);
  while (missing.length > 0) {
    const batch = await call(
      'street.labels',
      missing.map(({ ball }) => ball),
    );
    for (const label of batch) labels.set(label.ball, label);
    // They come in the order of the ranking, as many as fit in one reply.
    missing = batch.length > 0 ? missing.slice(batch.length) : [];
  }
  return labels;
}
