import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { expect, type Caper, type WhichLevel } from '.';
import type { Point, Touch } from './touch';

/** Longer than the stretch over which a fling's speed is measured. */
const REST_MS = 130;
const MOVES_A_TURN = 12;

/** The dial as a player's fingers find it. Angles are in turns, clockwise from the top. */
export class Dial {
  constructor(
    private readonly page: Page,
    private readonly touch: Touch,
    private readonly box: Point & { width: number },
  ) {}

  at(angle: number, reach = 0.3): Point {
    const { x, y, width } = this.box;
    return {
      x: x + width * (0.5 + reach * Math.sin(angle * 2 * Math.PI)),
      y: y + width * (0.5 - reach * Math.cos(angle * 2 * Math.PI)),
    };
  }

  /** Turns it with one finger or two, which come to rest before they lift. */
  async turn(turns: number, fingers: 1 | 2) {
    const pose = (angle: number) => [this.at(angle), this.at(angle + 0.5)].slice(0, fingers);
    const moves = Math.ceil(Math.abs(turns) * MOVES_A_TURN);
    await this.touch.down(...pose(0));
    for (let move = 1; move <= moves; move++) await this.touch.move(...pose((turns * move) / moves));
    await this.page.waitForTimeout(REST_MS);
    await this.touch.up();
  }

  /** Twists it a turn a second and reports 60 times a second, as a screen does, whether or not the page keeps up. */
  async twistSteadily(turns: number) {
    const pose = (angle: number) => [this.at(angle), this.at(angle + 0.5)];
    const moves = [];
    await this.touch.down(...pose(0));
    for (let move = 1; move <= Math.abs(turns) * 60; move++) {
      moves.push(this.touch.move(...pose((Math.sign(turns) * move) / 60)));
      await sleep(1000 / 60);
    }
    await Promise.all(moves);
  }

  /** A quarter turn, let go at full tilt. It is stamped as quick, however slow the machine is. */
  async fling(cdp: CDPSession, way: 1 | -1) {
    const start = Date.now() / 1000;
    for (const [step, type] of (['touchStart', 'touchMove', 'touchMove', 'touchEnd'] as const).entries()) {
      const touchPoints = type === 'touchEnd' ? [] : [this.at((way * step) / 8)];
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.008 });
    }
  }

  shows(number: number) {
    return expect(this.page.getByRole('slider')).toHaveAttribute('aria-valuenow', String(number));
  }
}

/** Opens a shipped level, or one given as text. */
export async function openLock(caper: Caper, page: Page, touch: Touch, lock: WhichLevel) {
  await caper.play('safe', lock);
  return findDial(page, touch);
}

/** The dial of the safe that is on the screen. */
export async function findDial(page: Page, touch: Touch) {
  // This also waits for the screen to slide in.
  await page.getByRole('slider').hover();
  return new Dial(page, touch, await page.getByRole('slider').boundingBox());
}
