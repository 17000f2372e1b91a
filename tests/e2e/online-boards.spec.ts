import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, audit, expect, type Caper } from './support';
import { button, expectBlocks, levelRoute, stageOf } from './support/forgery';
import { test, type Server } from './support/online';

const FIRST_LEVEL = { from: 'campaign', id: 'first-steps' };

async function enter(device: Caper, name: string, server: Server) {
  await device.call('alias.save', { profile: null, alias: { name, layers: [], ink: [] } });
  await server.admit(device);
}

/** Wins a game's first level with a released run, `delay` ticks later, behind the page's back. */
async function winFirst(device: Caper, game: string, delay: number) {
  const { run } = JSON.parse(
    readFileSync(join(ROOT, `tests/fixtures/released/0.1.0/${game}-run.caper.json`), 'utf8'),
  );
  const { started } = await device.call('play.open', { to: 'play', game, level: FIRST_LEVEL });
  const actions = run.inputs.map(({ tick, input }) => ({
    tick: tick + delay,
    input: { do: 'input', input },
  }));
  await device.call('play.step', { session: started.session, actions, until: run.ticks + delay });
  await device.call('play.close', started.session);
  await device.call('online.catchUp');
}

test('two players rank on a level, and see each other’s work only after their own win', async ({
  caper,
  app,
  server,
  page,
  touch,
}) => {
  await Promise.all([enter(caper, 'Ada', server), enter(app, '<b>Bo', server)]);
  await winFirst(app, 'shadow', 6000);
  const board = page.getByRole('dialog', { name: 'Leaderboard' });

  await caper.open(levelRoute('first-steps'));
  await button(page, 'Pause').tap();
  await button(page, 'Best runs').tap();
  await button(page, 'Leaderboard').tap();
  await expect(board.getByRole('listitem')).toHaveText([/1\s*<b>Bo\s*3 · 10:00/]);
  await expect(button(page, /^Watch the run/)).toHaveCount(0);
  await button(page, 'Sculptures').tap();
  await expect(board).toContainText('Win this level yourself first.');

  await caper.open(levelRoute('first-steps'));
  const at = await stageOf(page, [3, 3, 3]);
  for (const [index, spot] of [at(1.5, 0, 1.5), at(2.5, 0, 1.5), at(1.5, 1, 1.5)].entries()) {
    await touch.tap(spot);
    await expectBlocks(page, index + 1);
  }
  await button(page, 'No. 1 of 2').tap();
  await expect(board).toContainText(/beat 100%.*not that a person played it/s);
  await expect(board.getByRole('img', { name: /^Blocks of all players.*Yours is 3/ })).toContainText('You');
  await expect(board.getByRole('listitem')).toHaveText([/Ada/, /Bo/]);
  await audit(page);

  await button(page, 'Sculptures').tap();
  await button(page, 'Open the sculpture by <b>Bo').tap();
  await expect(page.getByRole('heading', { name: 'Replay: First Steps' })).toBeVisible();
  await expectBlocks(page, 3);
});

test('a rival’s heist is watched and raced, and a dead server leaves play alone', async ({
  caper,
  app,
  server,
  page,
}) => {
  await Promise.all([enter(caper, 'Ada', server), enter(app, 'Bo', server)]);
  await Promise.all([winFirst(app, 'heist', 0), winFirst(caper, 'heist', 5)]);
  async function openBoard() {
    await caper.play('heist', FIRST_LEVEL);
    await button(page, 'Pause').tap();
    await button(page, 'Best runs').tap();
    await expect(page.getByRole('dialog', { name: 'Best runs' })).toContainText(/^(?!.*Bo).*Ada/s);
    await button(page, 'Leaderboard').tap();
  }

  await openBoard();
  await expect(page.getByRole('heading', { name: 'No. 2 of 2' })).toBeVisible();
  await button(page, 'Watch the run by Bo').tap();
  await expect(page.getByRole('heading', { name: 'Replay: First Steps' })).toBeVisible();

  await openBoard();
  await button(page, 'Race the ghost of Bo').tap();
  await expect(page.getByRole('button', { name: /Bo/, pressed: true })).toBeVisible();

  await server.stop();
  await openBoard();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
});
