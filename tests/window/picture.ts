import { execFileSync } from 'node:child_process';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How far a channel may be off, of 255, in a pixel that looks the same. */
const SLACK = 24;

/** A part of the X screen. WebDriver's screenshots would not do, since they never pass through the window. */
export class Picture {
  private readonly rgb: Buffer;

  /** Takes it now. With no window manager, the page begins in the screen's corner. */
  constructor({ x, y, width, height }: Box) {
    const [left, top, across, down] = [x, y, width, height].map(Math.round);
    this.rgb = grab('-crop', `${across}x${down}+${left}+${top}`, 'rgb:-');
  }

  /** The share that its commonest colour takes. */
  get blankness(): number {
    const counts = new Map<number, number>();
    let most = 0;
    for (let at = 0; at < this.rgb.length; at += 3) {
      const colour = this.rgb.readUIntBE(at, 3);
      const count = (counts.get(colour) ?? 0) + 1;
      counts.set(colour, count);
      most = Math.max(most, count);
    }
    return most / (this.rgb.length / 3);
  }

  /** The share that looks different in `other`, a picture of the same box. */
  differenceFrom(other: Picture): number {
    const isOff = (at: number) => Math.abs(this.rgb[at] - other.rgb[at]) > SLACK;
    let count = 0;
    for (let at = 0; at < this.rgb.length; at += 3) if (isOff(at) || isOff(at + 1) || isOff(at + 2)) count++;
    return count / (this.rgb.length / 3);
  }
}

/** Writes the whole screen to a PNG file, for a person to look at. */
export function saveScreen(path: string) {
  grab('-quality', '10', path);
}

/** Runs ImageMagick's screen grabber. */
function grab(...options: string[]): Buffer {
  return execFileSync('import', ['-silent', '-window', 'root', '-depth', '8', ...options], {
    maxBuffer: Infinity,
  });
}
