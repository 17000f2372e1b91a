import { Board } from './board';
import { test, type AppWindow } from './window';

/** WebDriver's codes for these keys. */
const [ARROW_RIGHT, ENTER] = ['\uE014', '\uE007'];

type Input = (board: Board) => Promise<unknown>;

/** Looks at `selector` on the screen before any input, and again after one that must change it. */
async function look(app: AppWindow, name: string, selector: string, input: Input) {
  const board = await Board.find(app, selector);
  const before = await board.expectShown(name);
  await input(board);
  await board.expectShown(`${name} after`, { unlike: before, moves: true });
}

/** Looks at a screen that scrolls, such as a list of levels. */
function lookDown(app: AppWindow, name: string) {
  return look(app, name, 'main.scrolls', (board) => app.scroll(board.at(0.5, 0.5)));
}

/** Goes from the hideout through a game's list of levels to its first level. */
async function openFirstLevel(app: AppWindow, room: string) {
  await app.press('Back', room);
  await lookDown(app, 'levels');
  await app.press('1. ');
}

test.describe('the screen shows', () => {
  test.beforeEach(({ app }) => app.launchCalm());

  test('the alias creator, the poster and the line-up', async ({ app }) => {
    await look(app, 'creator', '.stage', () => app.press('Surprise me'));
    await app.press('Ink');
    // The first stroke also sends the ghost finger away, so only the second proves that ink is shown.
    for (const [name, down] of Object.entries({ 'first stroke': 0.1, 'second stroke': 0.2 })) {
      await look(app, name, '.stage', (board) => app.drag(board.at(0.05, down), board.at(0.95, down + 0.6)));
    }
    await app.press('That’s me');
    await look(app, 'poster', 'dialog canvas', () => app.press('To the hideout'));
    await app.click((await Board.find(app, '[aria-label$="change alias"]')).at(0.5, 0.5));
    await look(app, 'line-up', '.line-up', () => app.press('How it works'));
  });

  test('the hideout, the settings, the credits and the rap sheet', async ({ app }) => {
    await app.press('Back');
    await look(app, 'hideout', '.hideout', () => app.press('Settings'));
    await lookDown(app, 'settings');
    await app.press('Credits');
    await lookDown(app, 'credits');
    await app.press('Back', 'Back', 'Rap sheet');
    await lookDown(app, 'rap sheet');
  });

  test('the recent levels and the recently deleted', async ({ app }) => {
    await app.press('Back', 'Forgery', '1. ');
    await look(app, 'level', 'canvas', (board) => app.click(board.at(0.5, 0.7)));
    await app.press('Pause', 'Start over', 'Back', 'Back', 'Recent levels');
    await look(app, 'recent', '.tiles button', () => app.press('Play by number'));
    await app.press('Close', 'Back', 'Recently deleted');
    await look(app, 'deleted', 'article', () => app.press('Back'));
  });

  test('a counted level', async ({ app }) => {
    // The second, since a ghost finger moves over the first.
    await app.press('Back', 'Forgery', '14. ');
    await look(app, 'counted', 'canvas', () => app.press('Zeros'));
    await look(app, 'layer', '[role=application]', () => app.press('Undo'));
  });

  test('the jobs', async ({ app }) => {
    await app.press('Back', 'Jobs');
    await lookDown(app, 'jobs');
    await app.press('Back', 'Pull your first job');
    await look(app, 'comic', '.screen main', () => app.press('Lift the key'));
  });

  test('Forgery and its workshop', async ({ app }) => {
    await openFirstLevel(app, 'Forgery');
    await look(app, 'level', 'canvas', (board) => app.click(board.at(0.5, 0.7)));
    await app.press('Back', 'Workshop', 'New design');
    await look(app, 'workshop', 'canvas', (board) => app.drag(board.at(0.45, 0.65), board.at(0.55, 0.7)));
  });

  test('the Heist and its editor', async ({ app }) => {
    await openFirstLevel(app, 'The Heist');
    await look(app, 'level', '.map', (board) => app.drag(board.at(0.1, 0.3), board.at(0.1, 0.6)));
    await app.press('Back', 'Build a heist', 'New blueprint');
    await look(app, 'editor', '.map', (board) => app.drag(board.at(0.3, 0.5), board.at(0.7, 0.5)));
  });

  test('the Safe', async ({ app }) => {
    await openFirstLevel(app, 'The Safe');
    await look(app, 'level', '[role=slider]', (board) =>
      app.drag(board.at(0.5, 0.15), board.at(0.75, 0.25), board.at(0.85, 0.5)),
    );
  });

  test('the Pickpocket', async ({ app }) => {
    await openFirstLevel(app, 'Pickpocket');
    await look(app, 'level', '.stage', (board) => app.drag(board.at(0.7, 0.6), board.at(0.65, 0.55)));
  });

  test('the Bomb', async ({ app }) => {
    await openFirstLevel(app, 'The Bomb');
    await look(app, 'lid', '.case', () => app.press('No clock'));
    await look(app, 'wires', '.case', () => app.type(ARROW_RIGHT + ENTER));
  });

  // A search dims the balls and nothing else, so the skyline behind cannot pass for the tank.
  test('the Street', async ({ app }) => {
    await app.press('Back', 'The Street', 'Search');
    await look(app, 'tank', '.tank canvas', () => app.type('first'));
  });
});
