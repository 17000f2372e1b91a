/**
 * Calls what the page calls for its first screens. The functions that run are what a browser downloads first
 * (`xtask/src/bind/split.rs`). Any other still works, but waits for the rest of its module.
 */
import { readFileSync } from 'node:fs';
import { launch, writeMarks } from './modules.js';

const CHALLENGE = new URL('../../tests/fixtures/codes/challenge.caper.json', import.meta.url);
/** A generated note would bring the Bomb's generator into the first half. */
const SHIPPED_NOTE = '3B2G-SACN';
const AT_LAUNCH = ['settings.get', 'player.current', 'online.status', 'lock.isOn', 'files.arrived'];
/** A first move in each game, given its scene. */
const FIRST_MOVES = {
  shadow: () => ({ is: 'add', material: 'wood', from: [0, 0, 0], to: [0, 0, 0] }),
  heist: () => ({ do: 'stop' }),
  safe: () => ({ turn: 5 }),
  pickpocket: () => ({ move: [0, -5] }),
  /** @param {{ wires: { points: [number, number][] }[] }} scene */
  bomb({ wires: [{ points }] }) {
    const [x, y] = points[points.length >> 1];
    return { swipe: [-20, 20].map((by) => [x + by, y + by]) };
  },
};

/** Links to every shipped level, to a challenge and to a bomb's note. */
async function makeLinks() {
  const call = await launch('sender', { counts: false });
  /** @type {(command: string, args: unknown) => Promise<string>} */
  const link = async (command, args) => (await call('files.share', (await call(command, args)).ticket)).link;
  const levels = [];
  for (const game of Object.keys(FIRST_MOVES)) {
    for (const chapter of (await call('play.levels', game)).chapters) {
      for (const { level } of chapter.levels) levels.push(await link('play.shareLevel', { game, level }));
    }
  }
  const challenge = await link('files.paste', readFileSync(CHALLENGE, 'utf8'));
  return { levels, challenge, note: await link('bomb.find', SHIPPED_NOTE) };
}

const links = await makeLinks();

let call = await launch('player', { counts: true });
/** @param {string} link */
const follow = async (link) => call('files.keep', (await call('files.paste', link)).ticket);

// A first visit: the alias creator, a challenge, or the note of a bomb for two.
for (const command of [...AT_LAUNCH, 'alias.roster']) await call(command);
await call('alias.gear', { profile: null });
await call('play.open', (await call('jobs.get', (await follow(links.challenge)).id)).play);
await call('bomb.note', (await follow(links.note)).id);

// A later one, which finds the log that the first has left.
call = await launch('player', { counts: true });
for (const command of AT_LAUNCH) await call(command);
const played = new Set();
for (const link of links.levels) {
  const { game, level } = await follow(link);
  const { started, about } = await call('play.open', { to: 'play', game, level });
  const { session } = started;
  if (game === 'heist') {
    await call('heist.ghost', about.digest);
    await call('play.ask', { session, query: { ask: 'forecast', ticks: 10 } });
  }
  // The moves of these games' later varieties would take the first half past its budget.
  if (played.has(game) && ['shadow', 'heist'].includes(game)) continue;
  played.add(game);
  const move = { tick: 30, input: { do: 'input', input: FIRST_MOVES[game](started.frame.scene) } };
  // A real-time game is saved before its first move, with it and after it.
  for (const until of [15, 30, 60])
    await call('play.step', { session, actions: until === 30 ? [move] : [], until });
}

writeMarks();
