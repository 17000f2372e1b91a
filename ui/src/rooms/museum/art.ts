import { portraitUrl } from '~/kit/portrait';

/** A place in a room or on the roof, in the units of its drawings. */
export type Box = readonly [left: number, top: number, width: number, height: number];

const files = import.meta.glob<string>('./art/*.svg', { query: '?raw', import: 'default', eager: true });

/** A drawing of `art`. Its `viewBox` says where in its room it belongs. */
export function drawing(name: string): { url: string; box: Box } {
  const svg = files[`./art/${name}.svg`];
  const [left = 0, top = 0, width = 0, height = 0] =
    svg
      ?.match(/viewBox="(.*?)"/)?.[1]
      ?.split(' ')
      .map(Number) ?? [];
  if (!svg) throw new Error(`The museum has no drawing called ${name}.`);
  return { url: portraitUrl(svg), box: [left, top, width, height] };
}

/** The style that puts an element there. Its room sets `--unit`. */
export function placeAt([left, top, width, height]: Box): string {
  const sides = Object.entries({ left, top, width, height });
  return `position: absolute; ${sides.map(([side, units]) => `${side}: calc(${units} * var(--unit))`).join('; ')}`;
}
