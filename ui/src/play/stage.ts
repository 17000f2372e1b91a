import { getContext, setContext } from 'svelte';
import type { JobTool, StageProps } from '~/bindings';

const KEY = Symbol();
const tools = import.meta.glob<string>('./tools/*.svg', { eager: true, import: 'default' });

export const provideStage = (stage: StageProps | null) => setContext(KEY, stage);

/** What a job adds to the level that this component draws. Nothing, outside a job. */
export const stageInPlay = () => getContext<StageProps | null | undefined>(KEY);

/** A tool's picture, which is square. */
export const toolUrl = (tool: JobTool) => tools[`./tools/${tool}.svg`];
