import { exchange } from '~/files/exchange.svelte';
import { penOf } from '~/kit/pen';
import { portraitUrl } from '~/kit/portrait';
import { localise, t } from '~/messages';

export interface Wanted {
  name: string;
  portrait: string | null;
  bounty?: number;
}

export const SHEET = { width: 900, height: 1260 };
export const PHOTO = { left: 150, top: 290, side: 600 };

const [INK, PAPER, STAIN, RED, GOLD] = ['#15131a', '#f1e6cf', '#d9c9a5', '#c8352b', '#e8a921'];
const MIDDLE = SHEET.width / 2;
const TEXT_WIDTH = 740;
const font = (size: number) => `${size}px Bangers, sans-serif`;

/** Offers the poster as a PNG. */
export async function savePoster(wanted: Wanted): Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), SHEET);
  const face = Object.assign(new Image(), { src: portraitUrl(wanted.portrait) });
  await Promise.all([face.decode(), paintSheet(canvas, wanted)]);
  canvas.getContext('2d')?.drawImage(face, PHOTO.left, PHOTO.top, PHOTO.side, PHOTO.side);
  await exchange.savePicture(t.alias.poster.fileName({ name: localise(wanted.name) }), canvas);
}

/** Paints all but the face, so that the screen and the PNG show one design. */
export async function paintSheet(canvas: HTMLCanvasElement, { name, bounty }: Omit<Wanted, 'portrait'>) {
  const { wanted: headline, knownAs, reward, noReward, issuer } = t.alias.poster;
  await document.fonts.load(font(100), headline + localise(name));
  const pen = penOf(canvas);
  if (!pen) return;
  pen.clearRect(0, 0, SHEET.width, SHEET.height);
  paintPaper(pen);
  paintBackdrop(pen);
  box(pen, 110, 1082, 680, 86, GOLD);

  letter(pen, headline, { y: 176, size: 236, colour: INK, shift: 9 });
  letter(pen, headline, { y: 176, size: 236, colour: RED });
  letter(pen, knownAs, { y: 940, size: 38, colour: RED });
  letter(pen, localise(name), { y: 1016, size: 112, colour: INK });
  letter(pen, bounty ? reward({ bounty }) : noReward, { y: 1126, size: 64, colour: INK, width: 640 });
  letter(pen, issuer, { y: 1200, size: 26, colour: INK });
}

function paintPaper(pen: CanvasRenderingContext2D): void {
  const torn = new Path2D(
    'M14 18 300 8l18 20 14-18 554 4 6 420-22 16 20 12-4 716-62 72-520 4-16-20-18 20-258-6-4-500 24-14-22-16z',
  );
  pen.fillStyle = PAPER;
  pen.fill(torn);
  pen.save();
  pen.clip(torn);
  halftone(pen, { left: 0, top: 0, ...SHEET }, STAIN, (x, y) => Math.hypot(x - 0.5, y - 0.5) * 20 - 7.5);
  pen.restore();
  Object.assign(pen, { strokeStyle: INK, lineWidth: 9, lineJoin: 'round' });
  pen.stroke(torn);

  const curlAndPins = [
    ['M886 1178l-62 72-10-82z', STAIN],
    ['M46 62a17 17 0 1 0 0-.1zM822 60a17 17 0 1 0 0-.1z', RED],
  ] as const;
  for (const [outline, colour] of curlAndPins) {
    Object.assign(pen, { fillStyle: colour, lineWidth: 7 });
    pen.fill(new Path2D(outline));
    pen.stroke(new Path2D(outline));
  }
}

/** The wall of a police line-up. */
function paintBackdrop(pen: CanvasRenderingContext2D): void {
  const { left, top, side } = PHOTO;
  box(pen, left, top, side, side, '#6cc9bc');
  halftone(pen, { left, top, width: side, height: side }, '#2a9d8f', (_, y) => y * 7 - 1.5);
  pen.fillStyle = '#17665c';
  for (let line = 1; line < 8; line++) pen.fillRect(left, top + (line * side) / 8, line % 2 ? 50 : side, 4);
}

function box(pen: CanvasRenderingContext2D, x: number, y: number, w: number, h: number, colour: string) {
  pen.fillStyle = INK;
  pen.fillRect(x - 8, y - 8, w + 16, h + 16);
  pen.fillRect(x + 2, y + 2, w + 14, h + 14);
  pen.fillStyle = colour;
  pen.fillRect(x, y, w, h);
}

/** `radiusAt` takes a place in the area, from 0 to 1 each way. */
function halftone(
  pen: CanvasRenderingContext2D,
  { left, top, width, height }: { left: number; top: number; width: number; height: number },
  colour: string,
  radiusAt: (x: number, y: number) => number,
): void {
  const PITCH = 20;
  pen.fillStyle = colour;
  for (let y = PITCH / 2, row = 0; y < height; y += PITCH / 2, row++) {
    for (let x = row % 2 ? PITCH : PITCH / 2; x < width; x += PITCH) {
      const radius = radiusAt(x / width, y / height);
      if (radius < 0.8) continue;
      pen.beginPath();
      pen.arc(left + x, top + y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

interface Lettering {
  y: number;
  size: number;
  colour: string;
  width?: number;
  shift?: number;
}

/** One centred line. A long one shrinks to half its size, and is squeezed beyond that. */
function letter(pen: CanvasRenderingContext2D, text: string, lettering: Lettering): void {
  const { y, size, colour, width = TEXT_WIDTH, shift = 0 } = lettering;
  Object.assign(pen, { font: font(size), fillStyle: colour, textAlign: 'center' });
  const fitted = size * Math.max(0.5, Math.min(1, width / pen.measureText(text).width));
  pen.font = font(fitted);
  pen.fillText(text, MIDDLE + shift, y + fitted * 0.36 + shift, width);
}
