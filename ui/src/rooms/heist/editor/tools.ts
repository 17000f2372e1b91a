import type { HeistCell, HeistDraftView, HeistEdit, HeistWatcher } from '~/bindings';
import { isSame } from '../plan';
import { isWatcherKind, kindOf, watchersOf } from '../watchers';

/** The tools that work on what is there already, and so are always at hand. */
export const HAND_TOOLS = ['adjust', 'erase'] as const;

/** The others. A phone has room for one shelf of four beside those. */
export const SHELVES = [
  { name: 'building', tools: ['wall', 'case', 'hide', 'door'] },
  { name: 'thieves', tools: ['start', 'partner', 'post', 'exit'] },
  { name: 'loot', tools: ['prize', 'gem', 'key', 'alarm'] },
  { name: 'watch', tools: ['guard', 'camera', 'laser', 'dog'] },
  { name: 'circuits', tools: ['lever', 'plate', 'shutter', 'blackout'] },
] as const;

export type Shelf = (typeof SHELVES)[number];
export type Tool = (typeof HAND_TOOLS)[number] | Shelf['tools'][number];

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

/** Those on a cell, and then those who walk over it. */
export function watchersAt(draft: HeistDraftView, cell: HeistCell): HeistWatcher[] {
  const watchers = watchersOf(draft.watch);
  const isOn = (cells?: HeistCell[]) => cells?.some((other) => isSame(other, cell));
  const found = new Set([
    ...watchers.filter(({ at, cells }) => isOn(cells ?? [at])),
    ...watchers.filter(({ kind, index }) => isOn(kindOf(kind).patrols?.(draft)[index])),
  ]);
  return [...found].map(({ kind, index }) => ({ kind, index }));
}
