import type { CDPSession } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

/** Real touch events, in the page's coordinates. A finger's id is its place in the list. */
export class Touch {
  constructor(private readonly cdp: CDPSession) {}

  down(...fingers: Point[]) {
    return this.send('touchStart', fingers);
  }

  move(...fingers: Point[]) {
    return this.send('touchMove', fingers);
  }

  /** Lifts all fingers. */
  up() {
    return this.send('touchEnd', []);
  }

  /** `stamp` is its time in seconds since 1970, for a tap that must seem quick on a slow machine. */
  async tap(at: Point, stamp?: number) {
    await Promise.all([this.send('touchStart', [at], stamp), this.send('touchEnd', [], stamp)]);
  }

  /** Stamped as quick, however slow the machine is. */
  async doubleTap(at: Point) {
    const start = Date.now() / 1000;
    for (let step = 0; step < 4; step++) {
      await this.send(step % 2 ? 'touchEnd' : 'touchStart', step % 2 ? [] : [at], start + step * 0.03);
    }
  }

  /** Drags through `points`, in `steps` moves from each to the next. */
  async drag(points: Point[], steps = 4) {
    await this.gesture(
      points.map((point) => [point]),
      steps,
    );
  }

  /** Moves several fingers through poses, as for a pinch or a twist. */
  async gesture(poses: Point[][], steps = 4) {
    await this.down(...poses[0]);
    for (let pose = 1; pose < poses.length; pose++) {
      for (let step = 1; step <= steps; step++) {
        await this.move(
          ...poses[pose].map((to, finger) => between(poses[pose - 1][finger], to, step / steps)),
        );
      }
    }
    await this.up();
  }

  private send(type, fingers: Point[], timestamp?: number) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    return this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
