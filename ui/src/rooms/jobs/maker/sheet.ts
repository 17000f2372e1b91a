import type { PanelAt, StageAt } from '~/bindings';

/** The part of a job that is open to be changed. */
export type Sheet =
  | { is: 'title' | 'prize' }
  | { is: 'panel'; at: PanelAt }
  | { is: 'stage' | 'level'; at: StageAt }
  | { is: 'new-stage' | 'approach'; route: number };
