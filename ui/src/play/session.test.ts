/** Drives a session against the real backend in `caper-host`. Only time and the wire are in the test's hands. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import type { GameId, PlaySource } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import { call } from '~/platform';
import { startHost } from '../../../tests/host/start';
import { Session } from './session.svelte';

const ROOT = join(import.meta.dirname, '../../..');
const realFetch = fetch;

let address: string;
let time: number;
let frames: (() => void)[];
/** The commands sent since the game opened, and how many have no reply yet. */
let sent: { command: string; args: { actions?: { tick: number; input: unknown }[]; until?: number } }[];
let unanswered: number;
/** The next command waits for this, and is lost if it rejects. */
let gate: Promise<void> | undefined;

beforeEach(async () => {
  const host = await startHost();
  address = host.address;
  [time, frames, sent, unanswered, gate] = [0, [], [], 0, undefined];
  notices.dismiss();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('requestAnimationFrame', (draw: () => void) => frames.push(draw));
  vi.spyOn(performance, 'now').mockImplementation(() => time);
  vi.stubGlobal('fetch', async (path: string, request: { body: string }) => {
    sent.push({ command: path.replace('/call/', ''), args: JSON.parse(request.body) });
    const wait = gate;
    gate = undefined;
    unanswered++;
    try {
      await wait;
      const body = await (await realFetch(address + path, request)).json();
      return { json: () => body };
    } finally {
      unanswered--;
    }
  });
  return async () => {
    await settle();
    await host.stop();
  };
});

async function settle() {
  do await setImmediate();
  while (unanswered > 0);
}

function delayNext() {
  let [deliver, lose] = [() => {}, () => {}];
  gate = new Promise((resolve, reject) => ([deliver, lose] = [resolve, () => reject(new Error('Lost'))]));
  return { deliver, lose };
}

async function open(game: GameId = 'safe', source?: PlaySource) {
  const { level } = (await call('play.levels', game)).chapters[0].levels[0];
  const { started } = await call('play.open', source ?? { to: 'play', game, level });
  sent = [];
  return new Session(started);
}

/** Lets time pass to the middle of a later tick, with no frame drawn. */
function pass(session: Session<GameId>, ticks: number) {
  time += ((ticks + 0.5 - (session.now() % 1)) * 1000) / session.ticksPerSecond;
}

async function drawFrame() {
  for (const draw of frames.splice(0)) draw();
  await settle();
}

const desk = (errand: string, body: unknown = null) =>
  realFetch(`${address}/desk/${errand}`, { method: 'POST', body: JSON.stringify(body) });
/** Drops all that the backend has not saved. */
const crash = () => desk('restart');
const commands = () => sent.map(({ command }) => command);
const stamps = () =>
  sent.flatMap(({ args }) => (args?.actions ? [args.actions.map(({ tick }) => tick)] : []));
const TURN = { turn: 40 };

test('the clock waits for the first input, and a turn-based game draws no frames', async () => {
  const session = await open();
  pass(session, 100);
  await session.offer(TURN);
  expect([session.isWaiting, session.now(), frames.length]).toEqual([true, 0, 0]);
  await session.send(TURN);
  expect([session.isWaiting, frames.length]).toEqual([false, 1]);

  frames = [];
  await (await open('shadow')).undo();
  expect(frames).toEqual([]);
});

test('one step is in flight, and actions keep their order and the tick they were made at', async () => {
  const session = await open();
  const first = delayNext();
  void session.send({ turn: 1 });
  void session.send({ turn: 2 });
  await setImmediate();
  pass(session, 2);
  session.stream({ turn: 3 });
  pass(session, 3);
  const answered = session.send({ turn: 4 });
  await setImmediate();
  expect([stamps(), session.unsent]).toEqual([[[0, 0]], 2]);

  first.deliver();
  await answered;
  expect(stamps()).toEqual([
    [0, 0],
    [2, 5],
  ]);
  expect(sent.flatMap(({ args }) => args.actions)).toMatchObject(
    [1, 2, 3, 4].map((turn) => ({ input: { input: { turn } } })),
  );
  expect(session.tick).toBe(5);
});

test('streamed movement waits for a step that is due, and the clock waits for slow rules', async () => {
  const session = await open();
  session.stream(TURN);
  await settle();
  await drawFrame();
  expect(sent).toEqual([]);

  time += 60_000;
  await drawFrame();
  expect(stamps()).toEqual([[0]]);
  expect(session.tick).toBe(1 + Math.ceil(session.ticksPerSecond / 4));
});

test('a rewind turns the clock back and waits, even behind a step in flight', async () => {
  const session = await open('heist');
  session.begin();
  pass(session, 1);
  await session.send({ do: 'stop' });
  pass(session, 1);
  const late = delayNext();
  void session.send({ do: 'stop' });
  await setImmediate();
  const rewound = session.rewind(1);
  late.deliver();
  await rewound;
  pass(session, 100);
  expect(stamps()).toEqual([[1], [2], [0]]);
  expect([session.tick, session.now(), session.isWaiting]).toEqual([1, 1, true]);
});

test('undoing a restart brings back the game and its time', async () => {
  const session = await open();
  session.stream(TURN);
  pass(session, 6);
  await session.send(TURN);
  const { view } = session;
  await session.restart();
  expect([session.now(), session.canUndoRestart]).toEqual([0, true]);
  await session.undo();
  expect([session.now(), session.view, session.canUndoRestart]).toEqual([6, view, false]);
});

test('a hold sends what is queued, and time stands still until every hold ends', async () => {
  const session = await open();
  session.stream(TURN);
  pass(session, 2);
  const releases = [session.hold(), session.hold()];
  await settle();
  expect([stamps(), session.tick]).toEqual([[[0]], 2]);
  for (const release of releases) {
    pass(session, 100);
    release();
  }
  await settle();
  pass(session, 4);
  await drawFrame();
  expect(session.tick).toBe(6);
});

test.each(['before', 'during'])('a move made %s a hold outlives a crash', async (when) => {
  const session = await open();
  if (when === 'during') session.hold();
  await session.send(TURN);
  if (when === 'before') session.hold();
  await settle();
  session.hold();
  expect(commands()).toEqual(['play.step', 'play.saveAll']);
  await crash();
  expect((await open()).view).toEqual(session.view);
});

test('after a failed step, time stands still until one succeeds', async () => {
  const session = await open();
  const step = delayNext();
  const answered = session.send(TURN);
  await setImmediate();
  step.lose();
  await answered;
  pass(session, 100);
  expect([session.now(), notices.current?.isBad]).toEqual([0, true]);

  await session.send(TURN);
  pass(session, 3);
  expect([stamps(), Math.floor(session.now())]).toEqual([[[0], [0]], 3]);
});

test.each(['deliver', 'lose'] as const)(
  'closing sends unsent moves, and tells no listener (%s)',
  async (fate) => {
    const session = await open();
    const listener = vi.fn();
    session.onUpdate(listener);
    session.onDraw(listener);
    const late = delayNext();
    void session.send(TURN);
    await setImmediate();
    session.stream(TURN);
    const closed = session.close();
    late[fate]();
    await closed;
    pass(session, 100);
    await drawFrame();
    expect(commands()).toEqual(['play.step', 'play.step', 'play.close']);
    expect([listener.mock.calls, frames]).toEqual([[], []]);
    await crash();
    expect((await open()).view).toEqual(session.view);
  },
);

test('a replay runs at the speed that is set, seeks both ways, and ends', async () => {
  const base64 = readFileSync(join(ROOT, 'tests/fixtures/released/0.1.0/safe-run.caper.json'), 'base64');
  await desk('pick', { name: 'run.caper.json', base64 });
  const { run } = await call('files.keep', (await call('files.pick')).ticket);
  const session = await open('safe', { to: 'watch', run });
  session.speed = 2;
  pass(session, 2);
  await drawFrame();
  session.speed = 1;
  expect(session.now()).toBeCloseTo(5);

  await session.rewind(session.replayTicks);
  expect(session.isOver).toBe(true);
  await session.rewind(1);
  expect([session.tick, session.isOver, session.isWaiting]).toEqual([1, false, false]);
  expect(commands()).not.toContain('play.saveAll');
});
