import type { JobPlace, StoryScene } from '~/bindings';

const files = import.meta.glob<string>('./scenes/*.svg', { eager: true, import: 'default' });

export const sceneUrl = (scene: StoryScene) => files[`./scenes/${scene}.svg`];

/** The backdrop that is nearest to a stage's place. */
export function placeUrl(place: JobPlace | null) {
  if (place === 'shop' || place === null) return sceneUrl('street');
  if (place === 'opera' || place === 'hotel') return sceneUrl('ballroom');
  return sceneUrl(place === 'ship' ? 'harbour' : place);
}
