import type { Page } from '@playwright/test';
import type { Vec3 } from '../../../ui/src/rooms/forgery/model/grid';
import { HOME, View, type Pose } from '../../../ui/src/rooms/forgery/stage/view';
import { expect, type Caper } from '.';
import type { Point } from './touch';

export const levelRoute = (id: string) =>
  ({ room: 'forgery', play: { to: 'play', game: 'shadow', level: { from: 'campaign', id } } }) as const;

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const expectBlocks = (page: Page, count: number) =>
  expect(page.getByTitle('Blocks').locator('b')).toHaveText(String(count));

/** Waits for the stage, and returns a function from a point of its grid to a pixel of the page. */
export async function stageOf(page: Page, size: Vec3, pose: Partial<Pose> = {}) {
  const stage = page.locator('[aria-busy=false] > canvas');
  await expect(stage).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const box = await stage.boundingBox();
  const view = new View(size, { ...HOME, ...pose }, box);
  return (...point: Vec3): Point => {
    const { x, y } = view.project(point);
    return { x: box.x + x, y: box.y + y };
  };
}

/** A function from a cell of the layer editor to its middle on the page. */
export async function layerOf(page: Page, side: number) {
  const { x, y, width } = await page.getByRole('application').locator('rect.layer').boundingBox();
  return (column: number, row: number): Point => ({
    x: x + ((column + 0.5) * width) / side,
    y: y + ((row + 0.5) * width) / side,
  });
}

/** Returns a function that asks the backend what stands in the page's session, as `x,y,z material`. */
export function watchBuild(caper: Caper, page: Page) {
  let session: number;
  page.on('request', (request) => {
    if (request.url().endsWith('/play.step')) ({ session } = request.postDataJSON());
  });
  return async (): Promise<string[]> => {
    const { ticket } = await caper.call('forgery.shareBuild', { session, title: '' });
    const { blocks } = await caper.call('forgery.heldDesign', ticket);
    return blocks.flatMap(({ material, cells }) => cells.map((cell) => `${cell} ${material}`)).sort();
  };
}

const MATERIALS = ['wood', 'normal', 'marble', 'gold', 'glass', 'brick', 'steel', 'jade', '#c8352b'];

/** A design's file, with the first `count` cells of a cube filled, in a slice of each material. */
export function cubeFile(side: number, count: number) {
  const blocks = MATERIALS.map((material) => ({ material, cells: [] }));
  for (let n = 0; n < count; n++) {
    const cell = [n % side, Math.floor(n / side ** 2), Math.floor(n / side) % side];
    blocks[Math.floor((cell[0] * MATERIALS.length) / side)].cells.push(cell);
  }
  const design = { size: [side, side, side], blocks };
  return JSON.stringify({ format: 'caper', version: 1, kind: 'shadow-design', title: 'Cube', design });
}

/** Puts a design's file on the workshop's bench. */
export async function openDesign(caper: Caper, file: string) {
  const { id } = await caper.keep('design.json', file);
  await caper.open({ room: 'forgery', id });
}

/** Counts, from the next load on, the page's animation frames, its commands and each frame's draw calls. */
export async function meter(page: Page) {
  await page.addInitScript(() => {
    const counts = (window['counts'] = { frames: 0, commands: 0, drawCalls: [] });
    const spy = (owner, name: string, count: () => void) => {
      const real = owner[name];
      owner[name] = function (...args) {
        count();
        return real.apply(this, args);
      };
    };
    const gl = WebGL2RenderingContext.prototype;
    spy(window, 'requestAnimationFrame', () => counts.frames++);
    spy(window, 'fetch', () => counts.commands++);
    spy(gl, 'clear', () => counts.drawCalls.push(0));
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
      spy(gl, name, () => counts.drawCalls[counts.drawCalls.length - 1]++);
  });
  const read = () => page.evaluate(() => window['counts']);
  /** The frames and commands of the next `milliseconds`. */
  async function during(milliseconds: number) {
    const before = await read();
    await page.waitForTimeout(milliseconds);
    const after = await read();
    return { frames: after.frames - before.frames, commands: after.commands - before.commands };
  }
  return {
    during,
    mostDrawCalls: async () => Math.max(0, ...(await read()).drawCalls),
    untilStill: () => expect.poll(() => during(300)).toEqual({ frames: 0, commands: 0 }),
  };
}

/** Waits for the stage, and gives the handle that loses and restores its WebGL context. */
export const gpuOf = (page: Page) =>
  page
    .locator('[aria-busy=false] > canvas')
    .evaluateHandle((it: HTMLCanvasElement) => it.getContext('webgl2').getExtension('WEBGL_lose_context'));
