import type { HeistCell, HeistDraftView, HeistEdit, HeistWatcher } from '~/bindings';
import { isSame } from '../plan';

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
  'guard',
  'camera',
  'laser',
] as const;
export type Tool = (typeof TOOLS)[number];

/** What a tool makes of a stroke. */
export function editOf(tool: Tool, cells: HeistCell[]): HeistEdit | undefined {
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last || tool === 'adjust') return undefined;
  if (tool === 'erase') return { do: 'erase', cells };
  if (tool === 'guard') return { do: 'guard', stroke: cells };
  if (tool === 'camera') return { do: 'camera', at: last };
  if (tool === 'laser') return { do: 'laser', from: first, to: last };
  return { do: 'paint', tile: tool, cells: isBrush(tool) ? cells : [last] };
}

/** Whether a tool acts on every cell of a stroke. The others put one thing where it ends. */
export const isBrush = (tool: Tool) => tool === 'wall' || tool === 'case' || tool === 'erase';

/** The cells after `from` on a line to `to`, each beside the last, so that a quick stroke has no gaps. */
export function cellsBetween(from: HeistCell, to: HeistCell): HeistCell[] {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.abs(across) + Math.abs(down);
  return Array.from({ length }, (_, index) => {
    const stepsAcross = Math.round((Math.abs(across) * (index + 1)) / length);
    return [from[0] + Math.sign(across) * stepsAcross, from[1] + Math.sign(down) * (index + 1 - stepsAcross)];
  });
}

export function watcherAt(
  { watch, lasers, patrols }: HeistDraftView,
  cell: HeistCell,
): HeistWatcher | undefined {
  const isHere = (other: HeistCell) => isSame(other, cell);
  const found: HeistWatcher[] = [
    { kind: 'guard', index: watch.guards.findIndex(({ at }) => isHere(at)) },
    { kind: 'camera', index: watch.cameras.findIndex(({ at }) => isHere(at)) },
    {
      kind: 'laser',
      index: lasers.findIndex(({ from, to }) => [from, ...cellsBetween(from, to)].some(isHere)),
    },
    { kind: 'guard', index: patrols.findIndex((patrol) => patrol.some(isHere)) },
  ];
  return found.find(({ index }) => index >= 0);
}
