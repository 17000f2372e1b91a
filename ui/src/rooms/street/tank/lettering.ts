/** Sets a title of any script inside a circle, as large as it will go. */

export const LINE_HEIGHT = 1.06;
/** How much a line may be condensed to fit. */
const SQUEEZE = 0.8;
const ELLIPSIS = '…';
/** Whole words with fewer letters than this, such as “The”, say less than a cut one. */
const FEWEST_LETTERS = 4;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const letters = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number;

export interface Space {
  radius: number;
  /** The most that all the lines may take. */
  height: number;
  /** How far below the circle's centre their middle is. */
  drop?: number;
  /** The size at which a long title is cut short. */
  smallest: number;
  /** A size under that, to go down to before cutting a word. */
  tiniest?: number;
  largest: number;
}

interface Line {
  text: string;
  /** The width that it must be condensed to, if it is wider. */
  room: number;
}

export interface Lettering {
  size: number;
  lines: Line[];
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

/** A tag's words. One small letter before a capital is part of a name, as in “iPhone” or “McCoy”. */
function humpsOf(tag: string): string[] {
  return tag.replace(/(\p{Ll}{2})(\p{Lu}|\d)/gu, '$1\n$2').split('\n');
}

/** A title that is too long even at the smallest size is cut short. No word goes over two lines. */
export function fit(pieces: string[], space: Space, measure: Measure): Lettering {
  const settings = (size: number, ending = '') => {
    const most = Math.max(Math.floor(space.height / (size * LINE_HEIGHT)), 1);
    const all = Array.from({ length: most }, (_, index) => roomsOf(space, size, index + 1));
    return all.map((rooms) => set(pieces, rooms, size, measure, ending));
  };
  const whole = (size: number) =>
    settings(size).find(({ lines, rest }) => rest === '' && lines.every(({ text }) => text));

  // Whole sizes, since each new one has the browser prepare the font again.
  for (let size = Math.floor(space.largest); size > space.smallest; size = Math.floor(size * 0.95)) {
    const lettering = whole(size);
    if (lettering) return lettering;
  }
  const tiniest = space.tiniest ?? space.smallest;
  for (let size = space.smallest; ; size = Math.max(Math.ceil(size) - 1, tiniest)) {
    const lettering = whole(size) ?? wholeWords(settings(size, ELLIPSIS));
    if (lettering) return lettering;
    if (size <= tiniest) return cutWord(settings(size, ELLIPSIS), measure);
  }
}

/** Lines, with the part of the title that they had no room for. */
interface Setting extends Lettering {
  rest: string;
}

/** Fills each of `rooms` with whole pieces, and leaves space for `ending` in the last. */
function set(pieces: string[], rooms: number[], size: number, measure: Measure, ending: string): Setting {
  const rest = [...pieces];
  const lines = rooms.map((room, line) => {
    const ems = emsIn(room, size) - (line === rooms.length - 1 ? measure(ending) : 0);
    return { room, text: takeLine(rest, ems, measure) };
  });
  return { size, lines, rest: rest.join('') };
}

function wholeWords(settings: Setting[]): Lettering | undefined {
  const best = longest(settings.filter(({ lines }) => lines.every(({ text }) => text)));
  return best && textOf(best).trim().length >= FEWEST_LETTERS ? withEllipsis(best) : undefined;
}

function cutWord(settings: Setting[], measure: Measure): Lettering {
  const cut = ({ size, lines, rest }: Setting) => ({
    size,
    lines: withLast(lines, ({ text, room }) =>
      startOf(text + rest, emsIn(room, size) - measure(ELLIPSIS), measure),
    ),
  });
  const best = longest(settings.filter(({ lines }) => lines.slice(0, -1).every(({ text }) => text)).map(cut));
  return withEllipsis(best ?? { size: 0, lines: [] });
}

const emsIn = (room: number, size: number) => room / size / SQUEEZE;
const textOf = ({ lines }: Lettering) => lines.map(({ text }) => text).join('');

function longest(choices: Lettering[]): Lettering | undefined {
  return choices.toSorted((a, b) => textOf(b).length - textOf(a).length)[0];
}

function withLast(lines: Line[], change: (line: Line) => string): Line[] {
  return lines.map((line, index) => (index === lines.length - 1 ? { ...line, text: change(line) } : line));
}

function withEllipsis({ size, lines }: Lettering): Lettering {
  return { size, lines: withLast(lines, ({ text }) => text.trimEnd() + ELLIPSIS) };
}

/** The circle's width at each of `count` lines. */
function roomsOf({ radius, drop = 0 }: Space, size: number, count: number): number[] {
  return Array.from({ length: count }, (_, line) => {
    const edge = Math.abs(drop + (line - (count - 1) / 2) * LINE_HEIGHT * size) + 0.3 * size;
    return 2 * Math.sqrt(Math.max(radius ** 2 - edge ** 2, 0));
  });
}

/** Takes from `rest` what fits in a width of `ems`. */
function takeLine(rest: string[], ems: number, measure: Measure): string {
  let [line, used] = ['', 0];
  for (let piece = rest[0]; piece && used + measure(piece.trimEnd()) <= ems; piece = rest[0]) {
    used += measure(piece);
    line += rest.shift();
  }
  return line;
}

function startOf(text: string, ems: number, measure: Measure): string {
  let used = 0;
  for (const { segment, index } of letters.segment(text)) {
    used += measure(segment);
    if (used > ems) return text.slice(0, index);
  }
  return text;
}
