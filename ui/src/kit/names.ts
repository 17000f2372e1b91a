/** The first of a numbered series of names that is not taken. */
export function freeName(taken: { name: string }[], nameOf: (args: { number: number }) => string): string {
  const names = new Set(taken.map(({ name }) => name));
  let number = 1;
  while (names.has(nameOf({ number }))) number++;
  return nameOf({ number });
}
