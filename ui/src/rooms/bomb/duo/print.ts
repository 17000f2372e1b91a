/** The note as a page to print, in black and white. It is a PNG, which every device can print. */
import type { BombClue, BombName, BombNote, BombPattern } from '~/bindings';
import { exchange } from '~/files/exchange.svelte';
import { penOf } from '~/kit/pen';
import { t } from '~/messages';
import { BEADS_A_THICKNESS, motifs, printed } from '../art/looks';
import { thread } from '../curve';
import { GLYPH_SIDE, GLYPH_STROKE, type Glyph } from './glyphs';
import { paragraphsOf, partsOf, spell, type Paragraph } from './paragraphs';

type Pen = CanvasRenderingContext2D;

/** A4 at 150 dots an inch. Its margins leave room for Letter too. */
const PAGE = { width: 1240, height: 1754 };
const [LEFT, RIGHT] = [120, 1120];
const BODY = { top: 330, bottom: 1440, tallestRow: 76 };
const ANSWER_WIDTH = 130;

const title = (size: number) => `${size}px Bangers, sans-serif`;
const plain = (size: number, style = '') => `${style} ${size}px "Atkinson Hyperlegible", sans-serif`;

export async function savePage(note: BombNote): Promise<void> {
  await Promise.all([title(9), plain(9), plain(9, 'bold')].map((font) => document.fonts.load(font)));
  const canvas = Object.assign(document.createElement('canvas'), PAGE);
  const pen = penOf(canvas);
  if (!pen) return;
  Object.assign(pen, { textBaseline: 'middle', lineJoin: 'round', lineCap: 'round' });
  paintPaper(pen);
  paintHead(pen, note);
  paintBody(pen, paragraphsOf(note.lines));
  paintFoot(pen, note);
  await exchange.savePicture(t.duo.note.fileName(note), canvas);
}

function write(pen: Pen, text: string, font: string, x: number, y: number, align: CanvasTextAlign = 'left') {
  Object.assign(pen, { font, textAlign: align }).fillText(text, x, y, RIGHT - LEFT);
}

function stroke(pen: Pen, path: string, lineWidth: number) {
  Object.assign(pen, { lineWidth }).stroke(new Path2D(path));
}

/** Paints with the origin at `x`, `y`, and leaves the pen as it was. */
function placed(pen: Pen, x: number, y: number, scale: number, paint: () => void) {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  paint();
  pen.restore();
}

function paintPaper(pen: Pen) {
  Object.assign(pen, { fillStyle: 'white' }).fillRect(0, 0, PAGE.width, PAGE.height);
  pen.fillStyle = 'black';
  stroke(
    pen,
    'M70 76l350-8 16 18 14-16 720 4 4 600-18 14 16 12-2 920-64 62-600 4-14-18-16 18-402-4-4-700 20-12-18-16z',
    6,
  );
  stroke(pen, 'M1170 1620l-64 62-8-70z', 5);
}

function paintHead(pen: Pen, note: BombNote) {
  write(pen, t.bomb.note, title(104), LEFT, 170);
  write(pen, t.duo.note.wires(note), plain(26, 'italic'), LEFT, 286);
  placed(pen, RIGHT - 76, 170, 1, () => {
    const points = Array.from({ length: 40 }, (_, index) => {
      const [turn, reach] = [(index * Math.PI) / 20, index % 2 ? 68 : 78];
      return `${reach * Math.cos(turn)} ${reach * Math.sin(turn)}`;
    });
    stroke(pen, `M${points.join('L')}zM-58 0a58 58 0 1 0 0-.1`, 4);
    write(pen, String(note.seal), title(62), 0, 2, 'center');
  });
  stroke(pen, `M${LEFT} 316H${RIGHT}`, 5);
}

function paintBody(pen: Pen, paragraphs: Paragraph[]) {
  const rows = paragraphs.length + paragraphs.flatMap((it) => it.answers).flatMap((it) => it.clues).length;
  const row = Math.min(BODY.tallestRow, (BODY.bottom - BODY.top) / rows);
  const size = Math.min(row * 0.66, 34);
  let top = BODY.top;
  for (const { question, answers } of paragraphs) {
    write(pen, question, title(size * 1.25), LEFT, top + row * 0.62);
    top += row;
    for (const { words, glyph, clues } of answers) {
      const [x, y] = [LEFT + ANSWER_WIDTH / 2, top + (row * clues.length) / 2];
      if (glyph)
        placed(pen, x, y, Math.min(row * clues.length, 60) / GLYPH_SIDE, () => paintGlyph(pen, glyph));
      else write(pen, words, title(size * 1.1), x, y, 'center');
      for (const clue of clues) {
        placed(pen, LEFT + ANSWER_WIDTH, top + row / 2, 1, () => paintClue(pen, clue, size));
        top += row;
      }
      stroke(pen, `M${LEFT + ANSWER_WIDTH} ${top}H${RIGHT}`, 0.7);
    }
  }
}

function paintGlyph(pen: Pen, { solid, lines = '' }: Glyph) {
  pen.fill(new Path2D(solid));
  stroke(pen, lines, GLYPH_STROKE);
}

/** A line that is too long is squeezed to fit. */
function paintClue(pen: Pen, clue: BombClue, size: number) {
  const measure = (part: string | BombName) => {
    const [text, font] = typeof part === 'string' ? [part, plain(size)] : [spell(part), plain(size, 'bold')];
    const pattern = typeof part !== 'string' && 'pattern' in part ? part.pattern : undefined;
    const indent = pattern ? size * 2.4 : 0;
    return {
      text,
      font,
      pattern,
      indent,
      width: indent + Object.assign(pen, { font }).measureText(text).width,
    };
  };
  const parts = partsOf(clue).map(measure);
  const whole = parts.reduce((sum, { width }) => sum + width, 0);
  pen.scale(Math.min(1, (RIGHT - LEFT - ANSWER_WIDTH) / whole), 1);
  for (const { text, font, pattern, indent, width } of parts) {
    if (pattern) placed(pen, 0, 0, size / 17, () => paintSample(pen, pattern));
    write(pen, text, font, indent, 0);
    pen.translate(width, 0);
  }
}

function paintSample(pen: Pen, pattern: BombPattern) {
  const [length, thickness] = [36, 10];
  const outline = `M0 ${-thickness / 2}h${length}v${thickness}H0z`;
  const ends = [0, length + 1].map((x) => ({ x, y: 0 }));
  const { width, isRound } = motifs[pattern];
  stroke(pen, outline, 1.5);
  pen.clip(new Path2D(outline));
  pen.lineCap = isRound ? 'round' : 'butt';
  stroke(pen, printed(thread(ends, thickness / BEADS_A_THICKNESS), pattern, thickness), width * thickness);
}

function paintFoot(pen: Pen, note: BombNote) {
  const pitch = (RIGHT - LEFT) / note.wires;
  write(pen, t.duo.note.order, title(36), LEFT, 1482);
  write(pen, t.bomb.signature, plain(26, 'italic'), RIGHT, 1478, 'right');
  for (let place = 0; place < note.wires; place++) {
    stroke(pen, `M${LEFT + place * pitch} 1510h${pitch}v96h${-pitch}z`, 3);
    write(pen, String(place + 1), title(28), LEFT + place * pitch + 10, 1530);
  }
  write(pen, t.duo.note.footer(note), plain(20), LEFT, 1636);
}
