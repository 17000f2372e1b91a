import type { JobPlace } from '~/bindings';

const files = import.meta.glob<string>('./scenes/*.svg', { eager: true, import: 'default' });

/** A place's backdrop, 720 by 300. Its top edge is the colour of night, and what names the place is in the middle. */
export const sceneUrl = (scene: JobPlace) => files[`./scenes/${scene}.svg`];

/** The backdrop of a stage, which need not say where it is. */
export const placeUrl = (place: JobPlace | null) => sceneUrl(place ?? 'street');
