import type { ShadowLine } from '~/bindings';
import { list, sentences, t } from '~/messages';
import type { Controls } from './controls.svelte';
import { tintsIn } from './sheet.svelte';

export const nameMix = (mix: number) => list(tintsIn(mix).map(({ name }) => t.clued.tints[name]));

function describeClue({ clue }: ShadowLine) {
  const words = t.clued.clue;
  if (clue.is === 'count') return words.count(clue);
  return clue.is === 'shadow' ? words.shadow : clue.colours ? nameMix(clue.colours) : words.dark;
}

/** What a screen reader says of the cursor's cell: where it is, what it holds, and its three clues. */
export function describeCursor({ sheet, plane, cursor, layer }: Controls) {
  const text = t.clued.cursor;
  const { column, row } = plane.placeOf(cursor);
  const { stands, isMarked, isGiven, glass, crossed } = sheet.at(cursor);
  const content = glass ? nameMix(glass) : isMarked ? text.marked : stands ? text.block : text.empty;
  const ways = [
    ['row', plane.across],
    ['column', plane.down],
    ['through', plane.axis],
  ] as const;
  return sentences(
    text.place({ column: column + 1, row: row + 1, layer: layer + 1, content }),
    isGiven && text.given,
    crossed > 0 && text.crossed({ colours: nameMix(crossed) }),
    ...ways.map(([way, axis]) => {
      const line = sheet.line(cursor, axis);
      return line && text.line({ way, clue: describeClue(line), state: line.state });
    }),
  );
}
