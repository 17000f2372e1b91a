import stranger from './stranger.svg';

/** The side of the square portrait, in the units of every place and stroke. */
export const SIDE = 704;

/** An alias's SVG as the address of an image, where no script in it could run. */
export function portraitUrl(svg: string | null | undefined): string {
  return svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : stranger;
}
