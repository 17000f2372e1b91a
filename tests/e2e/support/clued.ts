import type { Page } from '@playwright/test';
import { Plane, axisOf, footOf, lineBox } from '../../../ui/src/rooms/forgery/clued/lines';
import type { Axis, Vec3 } from '../../../ui/src/rooms/forgery/model/grid';
import { expect, type Caper } from '.';
import { button } from './forgery';
import type { Touch } from './touch';

const SIDES = ['Side', 'Top', 'Front'];
const COLOURS = { '#ff0000': 'red', '#00ff00': 'green', '#0000ff': 'blue' };

/** Plays the flat view of a counted or glass level with one finger. */
export class CluedBoard {
  constructor(
    private readonly page: Page,
    private readonly touch: Touch,
    private readonly size: Vec3,
  ) {}

  /** Makes one of the rules' inputs with the gesture that a player would use, and waits for the reply. */
  async play(input) {
    if (input.is === 'clear-zeros') return this.answered(() => button(this.page, 'Zeros').tap());
    const isFinish = input.is === 'finish';
    const { from, to } = isFinish ? lineBox(this.size, footOf(input), axisOf(input.wall)) : input;
    const { at, plane } = await this.open(from, to);
    const [start, end] = [plane.placeOf(from), plane.placeOf(to)];
    if (isFinish) {
      const clue = axisOf(input.wall) === plane.across ? { ...start, column: -1 } : { ...start, row: -1 };
      return this.answered(() => this.touch.tap(at(clue)));
    }
    await this.take(input);
    const isOne = `${from}` === `${to}`;
    return this.answered(() =>
      isOne ? this.touch.tap(at(start)) : this.touch.drag([at(start), at(end)], 2),
    );
  }

  /** Opens a layer that holds both cells, and gives the pixel of each place in it. */
  async open(from: Vec3, to = from) {
    const { page, size } = this;
    const turn = page.getByRole('button', { name: 'Slice another way' });
    let axis: Axis;
    await expect(turn).toBeVisible();
    for (let turns = 0; turns < 3; turns++) {
      axis = SIDES.indexOf((await turn.textContent()).trim()) as Axis;
      if (from[axis] === to[axis] && (size[axis] > 1 || `${from}` === `${to}`)) break;
      await turn.tap();
    }
    const strip = await page.getByRole('slider').boundingBox();
    await this.touch.tap({ x: strip.x + ((from[axis] + 0.5) * strip.width) / size[axis], y: strip.y + 22 });
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', `${from[axis] + 1}`);
    const plane = new Plane(size, axis);
    const box = await page.locator('rect.layer').evaluate((rect) => rect.getBoundingClientRect().toJSON());
    const side = box.width / plane.columns;
    const at = ({ column, row }) => ({ x: box.x + (column + 0.5) * side, y: box.y + (row + 0.5) * side });
    return { at, plane };
  }

  async answered(act: () => Promise<unknown>) {
    const [reply] = await Promise.all([this.page.waitForResponse('**/play.step'), act()]);
    expect((await reply.json()).reply.refusalText ?? null).toBeNull();
  }

  private async take({ is, material, colours }) {
    const { page } = this;
    const colour = COLOURS[material] ?? { 1: 'red', 2: 'green', 4: 'blue' }[colours];
    if (!colour) return this.set(button(page, is === 'mark' ? 'Mark' : 'Chisel'), true);
    await this.set(page.getByRole('button', { name: `Glass in ${colour}` }), true);
    await this.set(button(page, 'Pencil'), is === 'pencil');
  }

  private async set(tool, isPressed: boolean) {
    if ((await tool.getAttribute('aria-pressed')) !== `${isPressed}`) await tool.tap();
  }
}

/** The blocks of a shipped level's answer, from its demonstration. */
export async function answerOf(caper: Caper, id: string) {
  const source = { to: 'demo', game: 'shadow', level: { from: 'campaign', id } };
  const { session, replayTicks } = (await caper.call('play.open', source)).started;
  const { events } = await caper.call('play.step', { session, actions: [], until: replayTicks });
  return events.find(({ is }) => is === 'revealed').figure.design.blocks;
}
