/** Sets a title of any script inside a circle, as large as it will go. */

export const LINE_HEIGHT = 1.06;
/** How much a line may be condensed to fit. */
const SQUEEZE = 0.8;
const ELLIPSIS = '…';

const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const letters = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number;

export interface Space {
  radius: number;
  /** The most that all the lines may take. */
  height: number;
  smallest: number;
  largest: number;
}

export interface Lettering {
  size: number;
  /** Each with the width that it must be condensed to, if it is wider. */
  lines: { text: string; room: number }[];
}

/** Cuts a title wherever a line may end. A piece keeps the space after it. */
export function piecesOf(title: string): string[] {
  const pieces: string[] = [];
  let mayBreak = true;
  for (const { segment, isWordLike } of words.segment(title)) {
    const isStart = isWordLike ? mayBreak : pieces.length === 0 || (pieces.at(-1)?.endsWith(' ') ?? false);
    pieces.push(isStart ? segment : (pieces.pop() ?? '') + segment);
    // Two words with nothing between them are in a script without spaces.
    mayBreak = isWordLike || /[\s\-/–—、。・]$/.test(segment);
  }
  return title.startsWith('#') ? pieces.flatMap(humpsOf) : pieces;
}

function humpsOf(tag: string): string[] {
  return tag.replace(/(\p{Ll})(\p{Lu}|\d)/gu, '$1\n$2').split('\n');
}

/** A title that is too long even at the smallest size is cut short. */
export function fit(pieces: string[], space: Space, measure: Measure): Lettering {
  const mostLines = (size: number) => Math.max(Math.floor(space.height / (size * LINE_HEIGHT)), 1);
  const attempt = (size: number, count: number, splitsWords: boolean) => {
    const rest = [...pieces];
    const lines = roomsOf(space.radius, size, count).map((room) => ({
      room,
      text: takeLine(rest, room / size / SQUEEZE, measure, splitsWords),
    }));
    return { size, lines, rest };
  };
  const whole = (size: number, splitsWords: boolean) => {
    for (let count = 1; count <= mostLines(size); count++) {
      const { lines, rest } = attempt(size, count, splitsWords);
      if (rest.length === 0 && lines.every(({ text }) => text)) return { size, lines };
    }
  };
  // Whole sizes, since each new one has the browser prepare the font again.
  for (let size = Math.floor(space.largest); size > space.smallest; size = Math.floor(size * 0.95)) {
    const lettering = whole(size, false);
    if (lettering) return lettering;
  }
  const size = space.smallest;
  // A word is only broken if the title could not even be begun otherwise.
  const splitsWords = !attempt(size, 1, false).lines[0]?.text;
  const lettering = whole(size, false) ?? (splitsWords ? whole(size, true) : undefined);
  if (lettering) return lettering;

  let { lines, rest } = attempt(size, mostLines(size), splitsWords);
  // Fewer lines are wider ones.
  while (lines.slice(0, -1).some(({ text }) => !text)) {
    ({ lines, rest } = attempt(size, lines.length - 1, splitsWords));
  }
  const last = lines.at(-1);
  if (last) {
    const ems = last.room / size / SQUEEZE - measure(ELLIPSIS);
    last.text = split(last.text + (rest[0] ?? ''), ems, measure)[0].trimEnd() + ELLIPSIS;
  }
  return { size, lines };
}

/** The circle's width at each of `count` centred lines. */
function roomsOf(radius: number, size: number, count: number): number[] {
  return Array.from({ length: count }, (_, line) => {
    const edge = (Math.abs(line - (count - 1) / 2) * LINE_HEIGHT + 0.3) * size;
    return 2 * Math.sqrt(Math.max(radius ** 2 - edge ** 2, 0));
  });
}

/** Takes from `rest` what fits in a width of `ems`. */
function takeLine(rest: string[], ems: number, measure: Measure, splitsWords: boolean): string {
  let [line, used] = ['', 0];
  for (let piece = rest[0]; piece && used + measure(piece.trimEnd()) <= ems; piece = rest[0]) {
    used += measure(piece);
    line += rest.shift();
  }
  if (line || !splitsWords || !rest[0]) return line;
  [line, rest[0]] = split(rest[0], ems, measure);
  return line;
}

function split(text: string, ems: number, measure: Measure): [string, string] {
  let used = 0;
  for (const { segment, index } of letters.segment(text)) {
    used += measure(segment);
    if (used > ems) return [text.slice(0, index), text.slice(index)];
  }
  return [text, ''];
}
