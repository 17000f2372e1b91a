import type { HeistLook, HeistSetting, Story } from '~/bindings';

/**
 * Where a job's heist takes place, by the campaign's titles and the places in improvised ones.
 * The level cannot say, as it is also played outside the job.
 */
const SETTINGS: [HeistSetting, RegExp][] = [
  ['shop', /Tin Crown|Jade Elephant|Customs House/],
  ['mansion', /The Proposal|High Tea|Cat Burglar|Checkmate|Consulate|Grand Hotel|Penthouse/],
  ['opera', /Encore|Masked Ball|Opera House|Casino/],
  ['ship', /Dinner Bell|Dutch Masters|Boathouse|Night Ferry|Lighthouse/],
  ['vault', /Night Owl|Crown Jewels/],
];

/** What a story asks of its heist's look. */
export function lookFor({ title, prize }: Story): Partial<HeistLook> {
  const setting = SETTINGS.find(([, titles]) => titles.test(title))?.[0];
  return setting ? { prize, setting } : { prize };
}
