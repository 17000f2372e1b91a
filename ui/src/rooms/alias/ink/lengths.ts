import type { AliasStroke } from '~/bindings';

/** Marks strokes as the lengths of one line. */
export function joined(lengths: AliasStroke[]): AliasStroke[] {
  return lengths.map((length, index) => (index === 0 ? length : { ...length, continues: true }));
}

/** The ink without each line that is hit on any of its lengths. */
export function withoutLines(ink: AliasStroke[], isHit: (stroke: AliasStroke) => boolean): AliasStroke[] {
  const lines: AliasStroke[][] = [];
  for (const stroke of ink) {
    const line = stroke.continues ? lines.at(-1) : undefined;
    if (line) line.push(stroke);
    else lines.push([stroke]);
  }
  return lines.filter((line) => !line.some(isHit)).flat();
}
