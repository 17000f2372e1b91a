import { SAFE_NUMBERS } from '~/bindings/constants';
import type { Point } from '~/gestures';

/** How many numbers are engraved on a dial. */
export const NUMBERS = SAFE_NUMBERS;

/** The number nearest to `step`, on a dial of `turn` steps. */
export function numberAt(step: number, turn: number): number {
  return Math.round((step / turn) * NUMBERS) % NUMBERS;
}

export function times(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Angles here are in degrees, clockwise from the top. */
export function polar(radius: number, angle: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

function place(radius: number, angle: number): string {
  const { x, y } = polar(radius, angle);
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function arc(radius: number, from: number, to: number): string {
  const flags = `${Number(Math.abs(to - from) > 180)} ${Number(to > from)}`;
  return `M${place(radius, from)}A${radius} ${radius} 0 ${flags} ${place(radius, to)}`;
}

/** A closed piece of a ring. */
export function band(inner: number, outer: number, from: number, to: number): string {
  return `${arc(outer, from, to)}${arc(inner, to, from).replace('M', 'L')}z`;
}

/** Evenly spaced lines from one radius to another. */
export function spokes(count: number, inner: number, outer: number): string {
  const angles = times(count).map((index) => (index * 360) / count);
  return angles.map((angle) => `M${place(inner, angle)}L${place(outer, angle)}`).join('');
}

/** A disc with a toothed edge. */
export function knurl(teeth: number, inner: number, outer: number): string {
  const corners = times(teeth * 4).map((index) => place(index % 4 < 2 ? outer : inner, (index * 90) / teeth));
  return `M${corners.join('L')}z`;
}

/** A four-pointed glint. */
export function sparkle(x: number, y: number, size: number): string {
  return `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}z`;
}
