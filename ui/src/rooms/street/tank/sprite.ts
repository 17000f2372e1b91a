/** Paints one ball, once, at the screen's own density. */

import { clamp } from '~/gestures';
import type { Gossip } from '../gossip';
import { arrowsOf } from '../heat';
import { tintOf, type Topic } from '../topic';
import { LINE_HEIGHT, fit, type Space } from './lettering';

export const INK = '#15131a';
const SMALLEST_TEXT = 10;
/** Only to keep a long word whole. */
const TINIEST_TEXT = 8;
const MEASURED_AT = 100;
const MOST_WIDTHS_KEPT = 5000;

type Font = (size: number) => string;

const PLAIN: Font = (size) => `700 ${size}px 'Atkinson Hyperlegible', system-ui, sans-serif`;
const HEADLINE: Font = (size) => `${size}px Bangers, Impact, sans-serif`;
/** Bangers is narrow as it is, so it is measured as wider, and so never condensed. */
const HEADLINE_SLACK = 1.32;
const SMALLEST_HEADLINE = 13;
const RAYS = 14;

export interface Print {
  /** Device pixels to a CSS pixel. */
  density: number;
  /** The page's `rem`, as a multiple of a phone's usual one. */
  textScale: number;
}

/** A canvas does not wait for a font. The second letter brings in the accented ones. */
export function loadLettering(): Promise<unknown> {
  return Promise.all([PLAIN, HEADLINE].map((font) => document.fonts.load(font(MEASURED_AT), 'aő')));
}

type Pen = OffscreenCanvasRenderingContext2D;

let easel: Pen | undefined;

function measurer(font: Font, slack = 1): (text: string) => number {
  let ruler: Pen | undefined;
  const widths = new Map<string, number>();
  return (text) => {
    let width = widths.get(text);
    if (width === undefined) {
      ruler ??= Object.assign(newPen(), { font: font(MEASURED_AT) });
      if (widths.size > MOST_WIDTHS_KEPT) widths.clear();
      widths.set(text, (width = (slack * ruler.measureText(text).width) / MEASURED_AT));
    }
    return width;
  };
}

const FACES = {
  plain: { font: PLAIN, measure: measurer(PLAIN) },
  headline: { font: HEADLINE, measure: measurer(HEADLINE, HEADLINE_SLACK) },
};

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
  paintBody(pen, radius, topic.gossip?.colour ?? tintOf(topic.origin, topic.heat));
  pen.direction = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(topic.title) ? 'rtl' : 'ltr';
  if (topic.gossip) paintGossip(pen, radius, topic.gossip, pieces);
  else paintTrend(pen, radius, topic.heat, pieces, print);
  return pen.canvas.transferToImageBitmap();
}

function paintTrend(pen: Pen, radius: number, heat: number, pieces: string[], { textScale }: Print) {
  pen.fillStyle = INK;
  paintArrows(pen, radius, arrowsOf(heat));
  const smallest = Math.max(Math.min(SMALLEST_TEXT * textScale, radius * 0.4), SMALLEST_TEXT);
  const tiniest = clamp(radius * 0.24, TINIEST_TEXT, smallest);
  const space = { radius: radius * 0.94 - 2, height: radius * 1.36, largest: radius * 0.42 };
  letter(pen, pieces, { ...space, smallest, tiniest }, FACES.plain);
}

/** A prize in a burst of rays, or else an emblem, over a headline that is as large as the ball allows. */
function paintGossip(pen: Pen, radius: number, { picture, emblem }: Gossip, pieces: string[]) {
  pen.save();
  pen.scale(radius, radius);
  pen.translate(0, picture ? -0.48 : -0.57);
  if (picture) {
    paintRays(pen, 0.48);
    pen.drawImage(picture, -0.38, -0.4, 0.76, 0.76);
  } else {
    pen.scale(0.5 / 24, 0.5 / 24);
    pen.lineWidth = 2.8;
    pen.stroke(new Path2D(emblem));
  }
  pen.restore();
  const [height, drop] = picture ? [radius * 0.86, radius * 0.3] : [radius * 1.08, radius * 0.2];
  const sizes = { smallest: SMALLEST_HEADLINE, tiniest: SMALLEST_TEXT, largest: radius * 0.42 };
  letter(pen, pieces, { radius: radius * 0.95 - 2, height, drop, ...sizes }, FACES.headline);
}

/** From the origin, which is `rise` above the middle of a ball of radius 1. */
function paintRays(pen: Pen, rise: number) {
  const [ball, rays] = [new Path2D(), new Path2D()];
  ball.arc(0, rise, 0.94, 0, 2 * Math.PI);
  for (let ray = 0; ray < RAYS; ray++) {
    rays.moveTo(0, 0);
    rays.arc(0, 0, 2, (2 * ray * Math.PI) / RAYS, ((2 * ray + 1) * Math.PI) / RAYS);
  }
  pen.clip(ball);
  pen.fillStyle = '#f8dc72a6';
  pen.fill(rays);
}

function letter(pen: Pen, pieces: string[], space: Space, { font, measure }: typeof FACES.plain) {
  const { size, lines } = fit(pieces, space, measure);
  Object.assign(pen, { font: font(size), textAlign: 'center', fillStyle: INK });
  lines.forEach(({ text, room }, line) => {
    const baseline = ((line - (lines.length - 1) / 2) * LINE_HEIGHT + 0.34) * size;
    pen.fillText(text.trim(), 0, (space.drop ?? 0) + baseline, room);
  });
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
