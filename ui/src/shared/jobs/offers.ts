import type { JobBoard, JobOffer } from '~/bindings';
import { call } from '~/platform';
import type { Route } from '~/state/rooms';
import { followDate, utcOffset } from './date';

/** In an effect, as under `Loaded`, it is loaded again when the day changes. */
export function loadBoard(): Promise<JobBoard> {
  followDate();
  return call('jobs.board', utcOffset());
}

/** The way to the player's attempt at a job, which is begun if there is none. */
export async function routeTo(offer: JobOffer): Promise<Route> {
  return { room: 'jobs', id: await call('jobs.begin', offer) };
}
