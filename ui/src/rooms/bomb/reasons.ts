import type { BombClaim, BombReason, BombScene } from '~/bindings';
import { alternatives, list, sentences, t } from '~/messages';
import { talkingPoint } from './duo/hint';
import { gap } from './gaps';

const { reasons } = t.bomb;

/** What a line of the note is called. Places and terminals have the numbers. */
export const letter = (line: number) => t.bomb.letter({ line: line + 1 });

const nth = (place: number) => t.bomb.nth({ place });
const letters = (lines: number[]) => ({ lines: list(lines.map(letter)), count: lines.length });
const claimed = ({ wires, places }: BombClaim) => ({
  wires: list(wires.map(gap)),
  places: alternatives(places.map(nth)),
});
const recalled = (claim: BombClaim) => (claim.isRuledOut ? reasons.givenNot : reasons.given)(claimed(claim));

/** A step in words, with a gap for each wire, numbered by its index. */
export function wording(reason: BombReason, scene: BombScene): string {
  switch (reason.is) {
    case 'clash':
      return reasons.clash(letters(reason.lines));
    case 'alibi':
      return reasons.alibi({ line: letter(reason.line), ...letters(reason.witnesses) });
    case 'lie':
      return reasons.lie({ line: letter(reason.line) });
    case 'lie-by-trial':
      return reasons.lieByTrial({ line: letter(reason.line) });
    case 'suppose-true':
      return reasons.supposeTrue(letters(reason.lines));
    case 'suppose-lie':
      return reasons.supposeLie({ line: letter(reason.line), ...letters(reason.witnesses) });
    case 'sparked':
      return reasons.sparked(claimed(reason.claim));
    case 'follows':
      return sentences(...reason.given.map(recalled), inference(reason, scene));
    case 'broken': {
      const broken = reason.reading === 'opposite' ? reasons.cannotLie : reasons.broken;
      return sentences(...reason.given.map(recalled), broken({ line: letter(reason.line) }));
    }
    case 'no-place':
      return reasons.noPlace({ wire: gap(reason.wire) });
    case 'no-wire':
      return reasons.noWire({ place: nth(reason.place) });
    case 'consult':
    case 'read-out':
      return talkingPoint(reason);
    default:
      return reasons.wire[reason.is]({ wire: gap(reason.wire), place: nth(reason.place) });
  }
}

function inference(reason: Extract<BombReason, { is: 'follows' }>, scene: BombScene): string {
  const { claim, reading } = reason;
  const line = letter(reason.line);
  if (reading === 'plain') {
    return (claim.isRuledOut ? reasons.byLineNot : reasons.byLine)({ line, ...claimed(claim) });
  }
  const [x = '', y = ''] = scene.namedWires[reason.line]?.slice(-2).map(gap) ?? [];
  const isFalseIf = reading === 'opposite' && scene.clues[reason.line]?.condition;
  const grounds = reasons.readings[isFalseIf ? 'falseIf' : reading]({ line, x, y });
  return sentences(grounds, (claim.isRuledOut ? reasons.soNot : reasons.so)(claimed(claim)));
}

/** The lines and the wires that a step is about. */
export function subjects(reason: BombReason, scene: BombScene): { lines: number[]; wires: number[] } {
  const lines = [
    ...('line' in reason ? [reason.line] : []),
    ...('lines' in reason ? reason.lines : []),
    ...('witnesses' in reason ? reason.witnesses : []),
  ];
  const wires = [
    ...lines.flatMap((line) => scene.namedWires[line] ?? []),
    ...('wire' in reason ? [reason.wire] : []),
    ...('claim' in reason ? reason.claim.wires : []),
  ];
  return { lines, wires };
}

/** Places as they fit on a tag: "1 3–6". */
export function shorthand(places: number[]): string {
  const isInner = (place: number) => places.includes(place - 1) && places.includes(place + 1);
  const marks = places.map((place) => (isInner(place) ? '–' : String(place)));
  return marks.join(' ').replace(/( –)+ /g, '–');
}
