/** Without case, width and Latin accents. The marks of other scripts tell words apart, so they stay. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();

/** Those of `topics` whose title has every word of `query`. */
export function search<T extends { title: string }>(topics: readonly T[], query: string): T[] {
  const words = plain(query).split(/\s+/);
  return topics.filter(({ title }) => words.every((word) => plain(title).includes(word)));
}
