// A made-up language for the test build. It has no Latin letter, so any that shows has missed the catalogue.

/** Greek, whose dates and lists have none either. */
export const PSEUDO_LOCALE = 'el';

const LETTERS = 'αβςδεφγηιξκλμνοπθρστυωψχϋζ';

export function pseudoTranslate(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => LETTERS.charAt(parseInt(letter, 36) - 10));
}
