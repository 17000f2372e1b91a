/** Stands in a message for something that is drawn. */
export const gap = (index: number) => `{${index}}`;

/** A message's words, and between them the index of each gap. */
export function splitAtGaps(text: string): (string | number)[] {
  return text.split(/\{(\d)\}/).map((part, place) => (place % 2 ? Number(part) : part));
}
