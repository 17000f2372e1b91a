import type { BombScene, LevelInfo } from '~/bindings';
import { distance, type Point } from '~/gestures';
import { t } from '~/messages';
import { beside, type Bead } from './curve';
import type { Pencil } from './pencil.svelte';

const { lessons, liarLessons } = t.bomb;

/** What a level that teaches asks for now. */
export interface Lesson {
  caption: string;
  /** The lines that the caption is about. */
  lines: number[];
  /** The line that the ghost finger taps. */
  tap?: number;
  /** The line whose last wire it cuts or traces. */
  cut?: number;
}

export function lessonFor(
  { number, level }: LevelInfo,
  cutCount: number,
  pencil: Pencil,
): Lesson | undefined {
  const caption = lessons[cutCount];
  if (number === 1) return caption ? { caption, lines: [cutCount], cut: cutCount } : undefined;
  if (level.from !== 'campaign' || level.id !== 'pants-on-fire' || cutCount > 0) return undefined;
  if (pencil.verdictOn(2) !== 'trusted') return { caption: liarLessons.clash, lines: [0, 1], tap: 2 };
  if (pencil.verdictOn(1) !== 'lie') return { caption: liarLessons.lie, lines: [1, 2], tap: 1 };
  return { caption: liarLessons.cut, lines: [0], cut: 0 };
}

/**
 * What the ghost finger does in a lesson, for a clue that ends with the next wire to cut.
 * It swipes that wire where it lies clear, or traces it if the clue gives only its terminal.
 */
export function ghostPath(scene: BombScene, clue: number, curves: Bead[][], reach: number): Point[] {
  const name = scene.clues[clue]?.wires.at(-1);
  const curve = curves[scene.namedWires[clue]?.at(-1) ?? -1];
  if (!name || !curve) return [];
  if ('terminal' in name) return curve.slice(Math.floor(curve.length / 6)).reverse();

  const others = curves.filter((other) => other !== curve).flat();
  const middle = curve.slice(Math.floor(curve.length * 0.3), Math.floor(curve.length * 0.7));
  const rooms = middle.map((bead) => Math.min(...others.map((other) => distance(bead, other))));
  const clearest = middle[rooms.indexOf(Math.max(...rooms))];
  return clearest ? [beside(clearest, reach), beside(clearest, -reach)] : [];
}
