/** Paints one ball, once, at the screen's own density. */

import type { GameId } from '~/bindings';
import { manifestOf } from '~/play/manifest';
import { clamp } from '~/gestures';
import { arrowsOf } from '../heat';
import { tintOf, type Topic } from '../topic';
import { LINE_HEIGHT, fit } from './lettering';

export const INK = '#15131a';
const SMALLEST_TEXT = 10;
/** Only to keep a long word whole. */
const TINIEST_TEXT = 8;
const MEASURED_AT = 100;
const MOST_WIDTHS_KEPT = 5000;

const font = (size: number) => `700 ${size}px 'Atkinson Hyperlegible', system-ui, sans-serif`;

const STAR = 'm0-10 3 6.4 7 .9-5.1 4.9 1.3 7L0 5.8-6.2 9.2l1.3-7L-10-2.7l7-.9z';

export interface Print {
  /** Device pixels to a CSS pixel. */
  density: number;
  /** The page's `rem`, as a multiple of a phone's usual one. */
  textScale: number;
}

/** A canvas does not wait for a font. The second letter brings in the accented ones. */
export function loadLettering(): Promise<unknown> {
  return document.fonts.load(font(MEASURED_AT), 'aő');
}

type Pen = OffscreenCanvasRenderingContext2D;

let ruler: Pen | undefined;
let easel: Pen | undefined;
const widths = new Map<string, number>();

function measure(text: string): number {
  let width = widths.get(text);
  if (width === undefined) {
    ruler ??= Object.assign(newPen(), { font: font(MEASURED_AT) });
    if (widths.size > MOST_WIDTHS_KEPT) widths.clear();
    widths.set(text, (width = ruler.measureText(text).width / MEASURED_AT));
  }
  return width;
}

export function drawable<Context>(context: Context | null): Context {
  if (!context) throw new Error('This window cannot draw.');
  return context;
}

const newPen = () => drawable(new OffscreenCanvas(1, 1).getContext('2d'));

/** Paints `topic` as a ball of `radius` CSS pixels in the middle of a square. */
export function paint(topic: Topic, pieces: string[], radius: number, print: Print): ImageBitmap {
  const half = Math.ceil(radius * print.density) + 1;
  const pen = (easel ??= newPen());
  pen.canvas.width = pen.canvas.height = 2 * half;
  pen.setTransform(print.density, 0, 0, print.density, half, half);
  pen.lineCap = pen.lineJoin = 'round';
  paintBody(pen, radius, tintOf(topic.origin, topic.heat));

  pen.fillStyle = INK;
  const { origin } = topic;
  if (origin.from === 'level') paintLevel(pen, radius, origin.game, topic.score);
  else paintArrows(pen, radius, arrowsOf(topic.heat));

  const smallest = Math.max(Math.min(SMALLEST_TEXT * print.textScale, radius * 0.4), SMALLEST_TEXT);
  const tiniest = clamp(radius * 0.24, TINIEST_TEXT, smallest);
  const height = radius * (origin.from === 'level' ? 0.84 : 1.36);
  const { size, lines } = fit(
    pieces,
    { radius: radius * 0.94 - 2, height, smallest, tiniest, largest: radius * 0.42 },
    measure,
  );
  pen.font = font(size);
  pen.textAlign = 'center';
  pen.direction = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(topic.title) ? 'rtl' : 'ltr';
  lines.forEach(({ text, room }, line) => {
    pen.fillText(text.trim(), 0, ((line - (lines.length - 1) / 2) * LINE_HEIGHT + 0.34) * size, room);
  });
  return pen.canvas.transferToImageBitmap();
}

function paintBody(pen: Pen, radius: number, colour: string) {
  const outline = Math.min(1.2 + radius / 30, 4);
  const rim = Math.max(radius - outline / 2, 1);
  const body = new Path2D();
  body.arc(0, 0, rim, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill(body);

  const shade = new Path2D();
  shade.arc(0, 0, rim, -0.25 * Math.PI, 0.75 * Math.PI);
  shade.arc(-0.25 * rim, -0.25 * rim, 1.06 * rim, 0.642 * Math.PI, -0.142 * Math.PI, true);
  pen.fillStyle = '#15131a2b';
  pen.fill(shade);

  pen.beginPath();
  pen.arc(0, 0, rim * 0.83, 1.13 * Math.PI, 1.33 * Math.PI);
  pen.strokeStyle = '#ffffffd9';
  pen.lineWidth = radius * 0.09;
  pen.stroke();

  pen.strokeStyle = INK;
  pen.lineWidth = outline;
  pen.stroke(body);
}

function paintArrows(pen: Pen, radius: number, arrows: number) {
  const [count, up] = [Math.abs(arrows), -Math.sign(arrows)];
  const size = Math.max(radius * 0.085, 2.4);
  const base = up * radius * 0.7;
  pen.beginPath();
  for (let arrow = 0; arrow < count; arrow++) {
    const x = (arrow - (count - 1) / 2) * size * 2.3;
    pen.moveTo(x - size, base);
    pen.lineTo(x + size, base);
    pen.lineTo(x, base + up * size * 1.5);
  }
  pen.fill();
}

function paintLevel(pen: Pen, radius: number, game: GameId, stars: number) {
  const stamp = (x: number, y: number, side: number, draw: () => void) => {
    pen.save();
    pen.transform((radius * side) / 24, 0, 0, (radius * side) / 24, radius * x, radius * y);
    pen.lineWidth = 2.8;
    draw();
    pen.restore();
  };
  stamp(0, -0.63, 0.36, () => pen.stroke(new Path2D(manifestOf(game).emblem)));
  for (let star = 0; star < stars; star++) {
    stamp((star - (stars - 1) / 2) * 0.29, 0.6, 0.28, () => {
      pen.fillStyle = '#fbf5e6';
      pen.fill(new Path2D(STAR));
      pen.stroke(new Path2D(STAR));
    });
  }
}
