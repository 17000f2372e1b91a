/**
 * Calls what the page calls for its first screens, and prints which of the backend's functions ran. Those are
 * what a browser downloads first (`xtask/src/bind/split.rs`). Any other still works, but waits for the rest.
 */
import { readFileSync } from 'node:fs';
import { installFiles } from './files.js';

/** More than there are functions. */
const MARKS = 1 << 17;
const FIRST_MOVES = {
  shadow: { is: 'add', material: 'wood', from: [0, 0, 0], to: [0, 0, 0] },
  heist: { do: 'stop' },
  safe: { turn: 5 },
  pickpocket: { move: [0, -5] },
  bomb: { cut: 0 },
};

const built = new URL('../wasm/', import.meta.url);
const module = new WebAssembly.Module(readFileSync(new URL('backend_bg.wasm', built)));
let instances = 0;

/** A new instance of the backend, on the data in `folder`. @param {string} folder */
async function launch(folder) {
  const script = await import(new URL(`backend.js?${instances++}`, built).href);
  const { memory } = script.initSync({ module });
  /** @type {(() => void)[]} */
  const timers = [];
  const services = {
    site: 'https://example.org/',
    loadSettings: () => '{"haptics":true,"textScale":100}',
    runLater: timers.push.bind(timers),
    buzz() {},
  };
  const backend = await script.open(services, folder);
  /** @param {string} command @param {unknown} args */
  async function call(command, args = null) {
    await script.makeRoom();
    return JSON.parse(await backend.call(command, JSON.stringify(args)));
  }
  for (const command of ['settings.get', 'player.current', 'files.arrived']) await call(command);
  timers[0]?.();
  backend.saveAll();
  script.loadRest();
  return { call, marks: () => new Uint8Array(memory.buffer, 0, MARKS) };
}

/** Links to the first level of every chapter. The instance that makes them does not count. */
async function makeLinks() {
  const { call } = await launch('sender');
  const links = [];
  for (const game of Object.keys(FIRST_MOVES)) {
    const { chapters } = await call('play.levels', game);
    for (const { levels } of chapters) {
      const { ticket } = await call('play.shareLevel', { game, level: levels[0].level });
      links.push((await call('files.share', ticket)).link);
    }
  }
  return links;
}

installFiles();
Object.assign(globalThis, { linkRest() {} });
const links = await makeLinks();

const newcomer = await launch('player');
await newcomer.call('alias.roster');
await newcomer.call('alias.gear', { profile: null });

const { call, marks } = await launch('player');
for (const link of links) {
  const { game, level } = await call('files.keep', (await call('files.paste', link)).ticket);
  const { started, about } = await call('play.open', { to: 'play', game, level });
  const { session } = started;
  const actions = [{ tick: 1, input: { do: 'input', input: FIRST_MOVES[game] } }];
  await call('play.step', { session, actions, until: 60 });
  if (game !== 'heist') continue;
  await call('heist.ghost', about.digest);
  await call('play.ask', { session, query: { ask: 'forecast', ticks: 10 } });
}
for (const command of ['play.progress', 'play.latest', 'jobs.news', 'forgery.showpieces'])
  await call(command);
await call('jobs.board', 0);
await call('street.list', { list: 'follow', limit: 3 });

const earlier = newcomer.marks();
process.stdout.write(marks().map((mark, index) => mark | earlier[index]));
