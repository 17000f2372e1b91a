import type { HeistLook, HeistSetting, Story } from '~/bindings';

/** Where the campaign's heists take place, by their job's title. A level cannot say: it serves the Heist's own path too. */
const PLACES: Partial<Record<string, HeistSetting>> = {
  'The Tin Crown': 'shop',
  'The Proposal': 'mansion',
  'High Tea': 'mansion',
  'Dinner Bell': 'ship',
  'The Jade Elephant': 'shop',
  'Cat Burglar': 'mansion',
  'Night Owl': 'vault',
  Checkmate: 'mansion',
  Encore: 'opera',
  'Dutch Masters': 'ship',
  'Masked Ball': 'opera',
  'The Crown Jewels': 'vault',
};

/** What a story asks of its heist's look. */
export function lookFor({ title, prize }: Story): Partial<HeistLook> {
  const setting = PLACES[title];
  return setting ? { prize, setting } : { prize };
}
