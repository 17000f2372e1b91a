import type { Alias, AliasLayer } from '~/bindings';
import { SIDE, portraitUrl } from '~/kit/portrait';
import { call } from '~/platform';
import { player } from '~/state/player.svelte';

/** The alias that drew the latest portrait, so that a page of panels asks for it once. */
let opened: { portrait: string; alias: Promise<Alias | null> } | undefined;

/**
 * The player's portrait with another `face` part. There is none for a face that they drew or imported.
 * Nor is there after a failure, which is not worth a notice, since the usual face will do.
 */
export async function portraitWith(face: string): Promise<string | undefined> {
  const { portrait } = player.current;
  if (!portrait) return undefined;
  if (opened?.portrait !== portrait) opened = { portrait, alias: call('alias.open', null) };
  try {
    const alias = await opened.alias;
    return alias && isOfParts(alias) ? await draw(alias, face) : undefined;
  } catch {
    opened = undefined;
    return undefined;
  }
}

const isOfParts = ({ ink, layers }: Alias) =>
  ink.length === 0 && layers.every(({ source }) => source.type !== 'drawing');

async function draw({ layers }: Alias, face: string): Promise<string> {
  // The parts are a large download, which a first game must not wait for.
  const { drawFigure } = await import('./figure');
  const images = layers.map(({ source, place, svg }) =>
    imageOf(source.type === 'figure' ? drawFigure({ ...source.look, face }) : svg, place),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIDE} ${SIDE}">${images.join('')}</svg>`;
}

function imageOf(svg: string, { x, y, width, height, angle, flipped }: AliasLayer['place']): string {
  const box = `x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}"`;
  const transform = `translate(${x} ${y}) rotate(${angle}) scale(${flipped ? -1 : 1} 1)`;
  return `<image href="${portraitUrl(svg)}" ${box} transform="${transform}" preserveAspectRatio="none"/>`;
}
