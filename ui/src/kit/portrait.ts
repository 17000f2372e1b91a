import stranger from './stranger.svg';

/** An alias's SVG as the address of an image, where no script in it could run. */
export function portraitUrl(svg: string | null | undefined): string {
  return svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : stranger;
}
