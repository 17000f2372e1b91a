/** A path with its fill, and its line if that differs from the drawing's ink. */
export type Shape = [path: string, fill: string, lineWidth?: number, lineColour?: string];

export const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 10${2 * radius} 0a${radius} ${radius} 0 10${-2 * radius} 0z`;

export const line = (path: string, width = 3, colour?: string): Shape => [path, 'none', width, colour];
