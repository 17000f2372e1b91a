import type { SafeClue, SafeHint, SafeNote } from '~/bindings';
import { sentences, t } from '~/messages';

const { says, hints, wheel: words } = t.safeClues;

/** As the dial's numbers are pencilled and torn: always with two digits. */
export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

const list = (numbers: number[]) => numbers.map(twoDigits).join(', ');

export function clueText(clue: SafeClue): string {
  if (clue.is === 'prints') return says.prints({ numbers: list(clue.numbers) });
  if (clue.is === 'calendar') return says.calendar({ wheel: clue.wheel + 1, day: clue.day });
  if (clue.is === 'note')
    return (clue.isFirst ? says.firstDigit : says.lastDigit)({ wheel: clue.wheel + 1, digit: clue.digit });
  const pair = { one: clue.wheels[0] + 1, other: clue.wheels[1] + 1 };
  if (clue.is === 'ledger') return says.ledger({ ...pair, total: clue.total });
  return clue.is === 'telegram' ? says.telegram({ ...pair, gap: clue.gap }) : says[clue.is](pair);
}

export function hintText(hint: SafeHint, showsNumber: boolean): string {
  if (hint.is === 'start-over') return hints.startOver;
  const wheel = hint.wheel + 1;
  if (hint.is !== 'deduce') return hints[hint.is]({ wheel });
  if (showsNumber) return hints.number({ wheel, number: twoDigits(hint.number) });
  const clues = hint.clues.length;
  const other = hint.heard.find((heard) => heard !== hint.wheel);
  if (other !== undefined) return hints.match({ wheel, clues, other: other + 1 });
  if (hint.heard.length > 0) return hints.sift({ wheel, clues });
  return (hint.known.length > 0 ? hints.follow : hints.read)({ wheel, clues });
}

/** All that a wheel's slate shows, for a screen reader. */
export function noteText(note: SafeNote, stands: number): string {
  return sentences(
    words.stands({ number: stands }),
    note.pencil !== null && words.pencilled({ number: note.pencil }),
    note.heard.length > 0 && words.heard({ numbers: list(note.heard) }),
    note.unheard > 0 && words.unheard({ count: note.unheard }),
  );
}
