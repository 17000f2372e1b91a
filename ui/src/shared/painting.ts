// The comic's look on a canvas, for pictures that are exported.

export const INK = '#15131a';

export const titleFont = (size: number) => `${size}px Bangers, sans-serif`;

/** A panel with an ink edge and a hard shadow. */
export function box(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  w: number,
  h: number,
  colour: string,
) {
  pen.fillStyle = INK;
  pen.fillRect(x - 8, y - 8, w + 16, h + 16);
  pen.fillRect(x + 2, y + 2, w + 14, h + 14);
  pen.fillStyle = colour;
  pen.fillRect(x, y, w, h);
}

/** `radiusAt` takes a place in the area, from 0 to 1 each way. */
export function halftone(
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

export interface Lettering {
  x: number;
  y: number;
  size: number;
  colour: string;
  width: number;
  shift?: number;
}

/** One centred line. A long one shrinks to half its size, and is squeezed beyond that. */
export function letter(pen: CanvasRenderingContext2D, text: string, lettering: Lettering): void {
  const { x, y, size, colour, width, shift = 0 } = lettering;
  Object.assign(pen, { font: titleFont(size), fillStyle: colour, textAlign: 'center' });
  const fitted = size * Math.max(0.5, Math.min(1, width / pen.measureText(text).width));
  pen.font = titleFont(fitted);
  pen.fillText(text, x + shift, y + fitted * 0.36 + shift, width);
}
