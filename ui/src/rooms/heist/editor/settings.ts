import type {
  HeistCell,
  HeistDraftView,
  HeistEdit,
  HeistWatcherKind,
  HeistWatcherSettings,
} from '~/bindings';

/** The most that any number in a level's settings can be. */
export const LARGEST_SETTING = 255;

/** A setting that is drawn on the map. The dialog steps aside for one stroke. */
export interface Errand {
  name: 'alarmRound' | 'stop';
  editOf: (stroke: HeistCell[]) => HeistEdit;
}

export function watcherIn<Kind extends HeistWatcherKind>(draft: HeistDraftView, kind: Kind, index: number) {
  const isOfKind = (it: HeistWatcherSettings): it is Extract<HeistWatcherSettings, { kind: Kind }> =>
    it.kind === kind;
  return draft.watchers.filter(isOfKind)[index];
}
