import type { BombClue, BombLine, BombName, BombSign } from '~/bindings';
import { t } from '~/messages';
import { gap, splitAtGaps } from '../gaps';
import { marks, suits, type Glyph } from './glyphs';

const { questions, parity } = t.duo.note;

export interface Answer {
  /** Beside a glyph, it is only for those who cannot see that. Lines that always count have none. */
  words: string;
  glyph?: Glyph;
  clues: BombClue[];
}

/** A question of the note, with what follows from each answer to it. */
export interface Paragraph {
  question: string;
  answers: Answer[];
  /** Whether several answers can be true. */
  takesSeveral: boolean;
}

function wordsFor(sign: BombSign | null): { question: string; words: string; glyph?: Glyph } {
  if (!sign) return { question: questions.always, words: '' };
  if ('serial' in sign) return { question: questions.serial, words: parity({ parity: sign.serial }) };
  if ('cells' in sign) return { question: questions.cells, words: String(sign.cells) };
  if ('mark' in sign) return { question: questions.mark, words: t.duo.mark(sign), glyph: marks[sign.mark] };
  if ('lamp' in sign)
    return { question: questions.lamp, words: t.duo.suit({ suit: sign.lamp }), glyph: suits[sign.lamp] };
  const [colour, side] = sign.end;
  return { question: questions.end({ colour: t.bomb.colour({ colour }) }), words: parity({ parity: side }) };
}

function findOrAdd<Item>(items: Item[], isIt: (item: Item) => boolean, fresh: Item): Item {
  const found = items.find(isIt);
  if (!found) items.push(fresh);
  return found ?? fresh;
}

/** Gathers a note's lines under their questions, in the order in which those first come up. */
export function paragraphsOf(lines: BombLine[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const { sign, clue } of lines) {
    const { question, words, glyph } = wordsFor(sign);
    const fresh = { question, answers: [], takesSeveral: !!sign && 'lamp' in sign };
    const { answers } = findOrAdd<Paragraph>(paragraphs, (it) => it.question === question, fresh);
    findOrAdd<Answer>(answers, (it) => it.words === words, { words, glyph, clues: [] }).clues.push(clue);
  }
  return paragraphs;
}

/** A clue's words, with its wires' names between them. */
export function partsOf({ rule, wires }: BombClue): (string | BombName)[] {
  const parts = splitAtGaps(t.bomb.clues[rule]({ a: gap(0), b: gap(1), c: gap(2) }));
  return parts.map((part) => (typeof part === 'string' ? part : (wires[part] ?? '')));
}

export function spell(name: BombName): string {
  if ('terminal' in name) return t.duo.note.terminal(name);
  return 'colour' in name ? t.bomb.colour(name) : t.bomb.pattern(name);
}
