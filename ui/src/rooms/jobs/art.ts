import type { GameId, JobPlace, StagePhoto } from '~/bindings';

const files = import.meta.glob<string>('./scenes/*.svg', { eager: true, import: 'default' });

/** A place's backdrop, 720 by 300. Its top edge is the colour of night, and what names the place is in the middle. */
export const placeUrl = (place: JobPlace) => files[`./scenes/${place}.svg`];

const USUAL_PLACES: Record<GameId, JobPlace> = {
  pickpocket: 'street',
  heist: 'museum',
  safe: 'vault',
  shadow: 'studio',
  bomb: 'station',
};

/** Where a stage is drawn, which a job need not say. */
export const placeOf = ({ game, place }: Pick<StagePhoto, 'game' | 'place'>) => place ?? USUAL_PLACES[game];
