// The museum as one picture. It copies the rooms from the screen, so the two cannot differ.

import { exchange } from '~/files/exchange.svelte';
import { penOf } from '~/kit/pen';
import { portraitUrl } from '~/kit/portrait';
import { HALL, ROOF } from './plan';

const SCALE = 2;
const MARGIN = 24;
const COLUMNS = ROOF.width / HALL.width;
const [INK, NIGHT] = ['#15131a', '#1f2a44'];

/** Offers `building` as a PNG. Its parts have `data-part`: first the roof, and then the halls. */
export async function savePicture(title: string, building: HTMLElement): Promise<void> {
  const [roof, ...halls] = building.querySelectorAll('[data-part]');
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SCALE * ROOF.width + 2 * MARGIN,
    height: SCALE * (ROOF.height + Math.ceil(halls.length / COLUMNS) * HALL.height) + 2 * MARGIN,
  });
  const pen = penOf(canvas);
  if (!pen || !roof) return;
  for (const animation of building.getAnimations({ subtree: true })) animation.finish();
  Object.assign(pen, { fillStyle: NIGHT, strokeStyle: INK, textAlign: 'center', textBaseline: 'middle' });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(SCALE, 0, 0, SCALE, MARGIN, MARGIN);

  await copy(pen, roof, new DOMRect(0, 0, ROOF.width, ROOF.height));
  for (const [index, hall] of halls.entries()) {
    const [left, top] = [
      (index % COLUMNS) * HALL.width,
      ROOF.height + Math.floor(index / COLUMNS) * HALL.height,
    ];
    await copy(pen, hall, new DOMRect(left, top, HALL.width, HALL.height));
    pen.lineWidth = 5;
    pen.strokeRect(left, top, HALL.width, HALL.height);
  }
  await exchange.savePicture(title, canvas);
}

/** Paints the drawings of `part`, and what has `data-label`, into `frame`. */
async function copy(pen: CanvasRenderingContext2D, part: Element, frame: DOMRect): Promise<void> {
  const bounds = part.getBoundingClientRect();
  const zoom = frame.width / bounds.width;
  // All is measured before anything is awaited, since the player may scroll meanwhile.
  const things = [...part.querySelectorAll('img, svg, canvas, [data-label]')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [left, top] = [frame.x + (x - bounds.x) * zoom, frame.y + (y - bounds.y) * zoom];
    return { element, box: new DOMRect(left, top, width * zoom, height * zoom) };
  });
  for (const { element, box } of things) {
    if (element.matches('[data-label]')) letter(pen, element, box, zoom);
    else {
      const image = await imageOf(element, box);
      pen.drawImage(image, box.x, box.y, box.width, box.height);
    }
  }
}

async function imageOf(element: Element, { width, height }: DOMRect): Promise<CanvasImageSource> {
  if (element instanceof HTMLCanvasElement) return element;
  const image = new Image();
  if (element instanceof HTMLImageElement) image.src = element.src;
  else {
    const svg = element.cloneNode(true) as Element;
    svg.setAttribute('width', String(width));
    svg.setAttribute('height', String(height));
    image.src = portraitUrl(new XMLSerializer().serializeToString(svg));
  }
  await image.decode();
  return image;
}

function letter(pen: CanvasRenderingContext2D, label: Element, box: DOMRect, zoom: number): void {
  const { backgroundColor, borderTopStyle, fontFamily, fontSize } = getComputedStyle(label);
  Object.assign(pen, { fillStyle: backgroundColor, lineWidth: 2 });
  pen.fillRect(box.x, box.y, box.width, box.height);
  if (borderTopStyle !== 'none') pen.strokeRect(box.x, box.y, box.width, box.height);
  Object.assign(pen, { fillStyle: INK, font: `${Number.parseFloat(fontSize) * zoom}px ${fontFamily}` });
  pen.fillText(label.textContent.trim(), box.x + box.width / 2, box.y + box.height / 2, box.width - 6);
}
