/** Without case, width and Latin accents. The marks of other scripts tell words apart, so they stay. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();

/** Those of `topics` that have every word of `query`, in their title or in what their gossip is about. */
export function search<T extends { title: string; gossip?: { about: string } }>(
  topics: readonly T[],
  query: string,
): T[] {
  const words = plain(query).split(/\s+/);
  const textOf = ({ title, gossip }: T) => plain(`${title} ${gossip?.about ?? ''}`);
  return topics.filter((topic) => words.every((word) => textOf(topic).includes(word)));
}
