import type { HeistCell, HeistDraftView, HeistEdit, HeistWatcher } from '~/bindings';
import { HEIST_WATCHERS } from '~/bindings/constants';
import { isSame } from '../plan';
import { isWatcherKind, kindOf, watchersOf } from '../watchers';

export const TOOLS = [
  'adjust',
  'erase',
  'wall',
  'case',
  'hide',
  'door',
  'key',
  'start',
  'exit',
  'prize',
  'gem',
  ...HEIST_WATCHERS,
] as const;
export type Tool = (typeof TOOLS)[number];

/** What a tool makes of a stroke. */
export function editOf(tool: Tool, cells: HeistCell[]): HeistEdit | undefined {
  const last = cells.at(-1);
  if (!last || tool === 'adjust') return undefined;
  if (tool === 'erase') return { do: 'erase', cells };
  if (isWatcherKind(tool)) return { do: 'place', kind: tool, stroke: cells };
  return { do: 'paint', tile: tool, cells: isBrush(tool) ? cells : [last] };
}

/** Whether a tool acts on every cell of a stroke. The others put one thing where it ends. */
export const isBrush = (tool: Tool) => tool === 'wall' || tool === 'case' || tool === 'erase';

export function watcherAt(draft: HeistDraftView, cell: HeistCell): HeistWatcher | undefined {
  const watchers = watchersOf(draft.watch);
  const isOn = (cells?: HeistCell[]) => cells?.some((other) => isSame(other, cell));
  const found =
    watchers.find(({ at, cells }) => isOn(cells ?? [at])) ??
    watchers.find(({ kind, index }) => isOn(kindOf(kind).patrols?.(draft)[index]));
  return found && { kind: found.kind, index: found.index };
}
