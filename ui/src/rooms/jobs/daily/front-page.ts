// A daily's result as a newspaper's front page. The screen and the PNG are painted alike.

import type { Edge } from '~/bindings';
import { exchange } from '~/files/exchange.svelte';
import { penOf } from '~/kit/pen';
import { portraitUrl } from '~/kit/portrait';
import { localise, t } from '~/messages';
import { noonOn } from '~/shared/jobs/date';
import { INK, box, halftone, letter, titleFont } from '~/shared/painting';
import { player } from '~/state/player.svelte';
import { factsOf, type DailyResult } from './result';

export const PAGE = { width: 1000, height: 1000 };

const [PAPER, LIGHT, STAIN, NIGHT] = ['#f1e6cf', '#fbf5e6', '#d9c9a5', '#1f2a44'];
const [RED, GOLD, YELLOW, TEAL] = ['#c8352b', '#e8a921', '#f8dc72', '#6cc9bc'];
const MARGIN = 50;
const ACROSS = { x: PAGE.width / 2, width: PAGE.width - 2 * MARGIN };
const PHOTO = { left: MARGIN + 8, top: 362, width: 340, height: 340 };
const FACTS = { x: 690, width: 470 };
const STRIP = { top: 750, height: 196, gap: 30 };

/** A gem, a bag of swag and a siren, as in the text. Each is outlines and fills in a square of 100 round the origin. */
const MARKS: Record<Edge, { ground: string; shapes: [outline: string, fill: string][] }> = {
  ahead: {
    ground: GOLD,
    shapes: [
      ['M-28-36h56l22 28L0 46-50-8z', TEAL],
      ['M-20-8 0-36 20-8 0 46z', LIGHT],
      ['M-50-8H50M-28-36l8 28M28-36 20-8', 'transparent'],
    ],
  },
  even: {
    ground: LIGHT,
    shapes: [
      ['M-13-22-24-46l16 5 8-7 8 7 16-5-11 24z', STAIN],
      ['M-13-22C-60 10-50 46-22 46h44C50 46 60 10 13-22z', STAIN],
      ['M-17-27h34v10h-34zM0 0a16 16 0 1 0 .1 0z', GOLD],
    ],
  },
  behind: {
    ground: LIGHT,
    shapes: [
      ['M-27 28V2a27 27 0 0 1 54 0v26z', RED],
      ['M-38 28h76v17h-76z', NIGHT],
      ['M0-36v-13M-28-27l-10-11M28-27l10-11M-40-3h-14M40-3h14', 'transparent'],
    ],
  },
};

/** Offers the front page as a PNG. */
export async function saveFrontPage(result: DailyResult): Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), PAGE);
  await paintFrontPage(canvas, result);
  await exchange.savePicture(t.daily.paper.fileName({ date: result.date }), canvas);
}

export async function paintFrontPage(canvas: HTMLCanvasElement, result: DailyResult): Promise<void> {
  const { name, portrait } = player.current;
  const face = Object.assign(new Image(), { src: portraitUrl(portrait) });
  await Promise.all([
    face.decode(),
    document.fonts.load(titleFont(100), t.daily.paper.name + localise(name)),
  ]);
  const pen = penOf(canvas);
  if (!pen) return;
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, PAGE.width, PAGE.height);
  halftone(pen, { left: 0, top: 0, ...PAGE }, STAIN, (x, y) => Math.hypot(x - 0.5, y - 0.5) * 18 - 7.5);
  paintHead(pen, result);
  paintPhoto(pen, face, localise(name));
  paintFacts(pen, result);
  paintStrip(pen, result);
}

function paintHead(pen: CanvasRenderingContext2D, { date, stars }: DailyResult): void {
  const text = t.daily.paper;
  letter(pen, text.name, { ...ACROSS, y: 86, size: 116, colour: INK });
  pen.fillRect(MARGIN, 152, ACROSS.width, 52);
  letter(pen, text.date({ date: noonOn(date).getTime() }), { ...ACROSS, y: 178, size: 38, colour: LIGHT });
  const [headline, lettering] = [text.headlines[stars - 1] ?? '', { ...ACROSS, y: 280, size: 112 }];
  letter(pen, headline, { ...lettering, colour: INK, shift: 5 });
  letter(pen, headline, { ...lettering, colour: RED });
}

function paintPhoto(pen: CanvasRenderingContext2D, face: HTMLImageElement, name: string): void {
  const { left, top, width, height } = PHOTO;
  box(pen, left, top, width, height, TEAL);
  halftone(pen, PHOTO, '#2a9d8f', (_, y) => y * 7 - 1.5);
  pen.drawImage(face, left + 22, top, width - 44, height - 44);
  pen.fillStyle = INK;
  pen.fillRect(left, top + height - 48, width, 48);
  letter(pen, name, {
    x: left + width / 2,
    width: width - 20,
    y: top + height - 21,
    size: 38,
    colour: LIGHT,
  });
}

function paintFacts(pen: CanvasRenderingContext2D, result: DailyResult): void {
  const { time, streak, help } = factsOf(result);
  const left = FACTS.x - FACTS.width / 2 - 10;
  box(pen, left, PHOTO.top, FACTS.width + 20, 150, NIGHT);
  letter(pen, time, { ...FACTS, y: PHOTO.top + 75, size: 136, colour: LIGHT });
  box(pen, left, PHOTO.top + 186, FACTS.width + 20, 80, YELLOW);
  letter(pen, streak, { ...FACTS, y: PHOTO.top + 226, size: 60, colour: INK });
  letter(pen, help, { ...FACTS, y: PHOTO.top + 322, size: 46, colour: INK });
}

/** A panel for each stage. */
function paintStrip(pen: CanvasRenderingContext2D, { stages }: DailyResult): void {
  const { top, height, gap } = STRIP;
  const pitch = (ACROSS.width - 20 + gap) / stages.length;
  const width = pitch - gap;
  for (const [index, { edge }] of stages.entries()) {
    const left = PHOTO.left + index * pitch;
    box(pen, left, top, width, height, MARKS[edge].ground);
    letter(pen, t.jobs.grades[edge], {
      x: left + width / 2,
      width: width - 16,
      y: top + 168,
      size: 42,
      colour: INK,
    });
    pen.setTransform(1.2, 0, 0, 1.2, left + width / 2, top + 76);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 5, lineJoin: 'round', lineCap: 'round' });
    for (const [outline, fill] of MARKS[edge].shapes) {
      pen.fillStyle = fill;
      pen.fill(new Path2D(outline));
      pen.stroke(new Path2D(outline));
    }
    pen.resetTransform();
  }
}
