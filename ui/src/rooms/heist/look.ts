import type { HeistLook, HeistScene } from '~/bindings';
import { navigation } from '~/state/navigation.svelte';

/** How to draw the heist being played: as its level says, unless it is a stage of a job. */
export const lookOf = ({ look }: HeistScene): HeistLook => ({ ...look, ...navigation.route.look });
