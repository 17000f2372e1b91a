import type { Prize, StoryScene } from '~/bindings';

const files = import.meta.glob<string>('./{scenes,prizes}/*.svg', { eager: true, import: 'default' });

export const sceneUrl = (scene: StoryScene) => files[`./scenes/${scene}.svg`];
export const prizeUrl = (prize: Prize) => files[`./prizes/${prize}.svg`];
