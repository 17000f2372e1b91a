import type { StoryScene } from '~/bindings';

const files = import.meta.glob<string>('./scenes/*.svg', { eager: true, import: 'default' });

export const sceneUrl = (scene: StoryScene) => files[`./scenes/${scene}.svg`];
