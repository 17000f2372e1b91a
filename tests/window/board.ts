import { Picture, saveScreen, type Box } from './picture';
import { expect, test, type AppWindow } from './window';

/** More of one colour than this is a blank board, whatever labels lie on it. */
const BLANK = 0.85;
/** Less difference than this is the same picture. One block of a forgery is several times more. */
const SAME = 0.002;

interface Look {
  like?: Picture;
  unlike?: Picture;
  moves?: boolean;
}

/** A part of the page, as the player sees it on the X screen. */
export class Board {
  private constructor(
    private readonly app: AppWindow,
    readonly box: Box,
  ) {}

  /** Waits until `selector` is on the page, and the page has loaded and come to rest. */
  static async find(app: AppWindow, selector: string): Promise<Board> {
    const measure = (selector: string) => {
      const isMoving = document
        .getAnimations()
        .some(({ playState, effect }) => playState === 'running' && effect.getTiming().iterations === 1);
      const isLoading =
        document.fonts.status === 'loading' || document.querySelector('.waiting, [aria-busy=true]');
      const element = isMoving || isLoading ? null : document.querySelector(selector);
      element?.scrollIntoView({ block: 'nearest' });
      return element?.getBoundingClientRect().toJSON();
    };
    let box: Box;
    await until(async () => expect((box = await app.run(measure, selector)), selector).toBeTruthy());
    return new Board(app, box);
  }

  /** The point at these shares of its width and height. */
  at(across: number, down: number) {
    const { x, y, width, height } = this.box;
    return { x: x + across * width, y: y + down * height };
  }

  /**
   * Waits until the screen shows a board that is not blank, and keeps the screen in the test's results as `name`.
   * Unless it `moves`, it must also have stopped changing, so that the next change is the next input's.
   */
  async expectShown(name: string, { like, unlike, moves }: Look = {}): Promise<Picture> {
    let seen = new Picture(this.box);
    await until(async () => {
      await this.app.nextFrame();
      const earlier = seen;
      seen = new Picture(this.box);
      expect(seen.blankness, `${name}: the board is blank`).toBeLessThan(BLANK);
      if (unlike) expect(seen.differenceFrom(unlike), `${name}: the board is stale`).toBeGreaterThan(SAME);
      if (like) expect(seen.differenceFrom(like), `${name}: the board is not as it was`).toBeLessThan(SAME);
      if (!moves) expect(seen.differenceFrom(earlier), `${name}: the board is moving`).toBeLessThan(SAME);
    }).finally(() => saveScreen(test.info().outputPath(`${name}.png`)));
    return seen;
  }
}

function until(check: () => Promise<void>) {
  return expect(check).toPass({ timeout: 30_000, intervals: [100, 250] });
}
