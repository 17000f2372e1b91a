import { exchange } from '~/files/exchange.svelte';
import { penOf } from '~/kit/pen';
import { portraitUrl } from '~/kit/portrait';
import { localise, t } from '~/messages';
import { INK, box, halftone, letter, titleFont } from './painting';

export interface Wanted {
  name: string;
  portrait: string | null;
  bounty?: number;
}

export const SHEET = { width: 900, height: 1260 };
export const PHOTO = { left: 150, top: 290, side: 600 };

const [PAPER, STAIN, RED, GOLD] = ['#f1e6cf', '#d9c9a5', '#c8352b', '#e8a921'];
const COLUMN = { x: SHEET.width / 2, width: 740 };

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
  await document.fonts.load(titleFont(100), headline + localise(name));
  const pen = penOf(canvas);
  if (!pen) return;
  pen.clearRect(0, 0, SHEET.width, SHEET.height);
  paintPaper(pen);
  paintBackdrop(pen);
  box(pen, 110, 1082, 680, 86, GOLD);

  letter(pen, headline, { ...COLUMN, y: 176, size: 236, colour: INK, shift: 9 });
  letter(pen, headline, { ...COLUMN, y: 176, size: 236, colour: RED });
  letter(pen, knownAs, { ...COLUMN, y: 940, size: 38, colour: RED });
  letter(pen, localise(name), { ...COLUMN, y: 1016, size: 112, colour: INK });
  letter(pen, bounty ? reward({ bounty }) : noReward, {
    ...COLUMN,
    y: 1126,
    size: 64,
    colour: INK,
    width: 640,
  });
  letter(pen, issuer, { ...COLUMN, y: 1200, size: 26, colour: INK });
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
