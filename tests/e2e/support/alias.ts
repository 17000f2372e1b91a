import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CDPSession, Page } from '@playwright/test';
import { BINARIES } from '.';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export function option(page: Page, group: string, name: string) {
  return page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });
}

/** Turns the portrait's units into the page's pixels, as the board lies now. */
export async function board(page: Page) {
  const { x, y, width } = await page.locator('.stage .portrait').boundingBox();
  return (across: number, down: number) => ({ x: x + (across * width) / 704, y: y + (down * width) / 704 });
}

/** Draws with a stylus through points that each have a `force`. */
export async function stylus(cdp: CDPSession, points: { x: number; y: number; force: number }[]) {
  const send = (type, point, buttons) =>
    cdp.send('Input.dispatchMouseEvent', { type, ...point, buttons, button: 'left', pointerType: 'pen' });
  await send('mousePressed', points[0], 1);
  for (const point of points.slice(1)) await send('mouseMoved', point, 1);
  await send('mouseReleased', points.at(-1), 0);
}

export const imageOf = (bytes: string | Buffer, type = 'svg+xml') =>
  `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;

/** The share of pixels that differ enough to see, when the browser draws two images `side` pixels long. */
export function difference(page: Page, one: string, other: string, side = 800): Promise<number> {
  return page.evaluate(
    async ({ sources, side }) => {
      const images = sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const { naturalWidth, naturalHeight } = images[0];
      const scale = side / Math.max(naturalWidth, naturalHeight);
      const [width, height] = [Math.round(naturalWidth * scale), Math.round(naturalHeight * scale)];
      const [a, b] = images.map((image) => {
        const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
        pen.fillStyle = '#8a8';
        pen.fillRect(0, 0, width, height);
        pen.drawImage(image, 0, 0, width, height);
        return pen.getImageData(0, 0, width, height).data;
      });
      let differing = 0;
      for (let at = 0; at < a.length; at += 4) {
        if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 48)) differing++;
      }
      return differing / (width * height);
    },
    { sources: [one, other], side },
  );
}

/** What `caper-cli convert` makes of an SVG. */
export function converted(svg: string, extension: 'svg' | 'png'): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'caper-'));
  try {
    writeFileSync(join(folder, 'in.svg'), svg);
    execFileSync(join(BINARIES, 'caper-cli'), ['convert', 'in.svg', `out.${extension}`], { cwd: folder });
    return readFileSync(join(folder, `out.${extension}`));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The SVGs from Inkscape, Illustrator and Figma, if `CAPER_CORPUS` is set. */
export function corpusDrawings(): string[] {
  const folder = process.env.CAPER_CORPUS && join(process.env.CAPER_CORPUS, 'svg');
  const names = folder ? readdirSync(folder).filter((name) => name.endsWith('.svg')) : [];
  return names.map((name) => join(folder, name));
}
