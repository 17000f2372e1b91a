/** Two copies on one PostgreSQL under load. One is killed, and the database crashes and restarts. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { publish, wonLevels } from './levels';
import { Copy, Database, randomName, Refused, setting, sized, test, type Player } from './rig';

const CLIENTS = 8;
const PHASE_MILLIS = sized(4000, 1000);
const REPEATED_SHARE = 0.2;

interface Changes {
  records: { key: string; body: string }[];
  cursor: string | null;
}

const pick = <T>(all: T[]) => all[Math.floor(Math.random() * all.length)];

/** With no checkpoint, so that it must recover from its log. */
async function crashAndRestartDatabase() {
  const [program, ...words] = setting('CAPER_PG_CTL').split('\n');
  const control = spawn(program, [...words, 'restart', '--mode=immediate'], { stdio: 'ignore', cwd: '/' });
  expect(await once(control, 'exit')).toEqual([0, null]);
}

test('nothing that was acknowledged is lost or doubled', async () => {
  const [database, levels] = [new Database('PostgreSQL'), wonLevels(1)];
  const copies = await Promise.all([Copy.start(database), Copy.start(database)]);
  const counts = { acknowledged: 0, repeated: 0, unanswered: 0, unavailable: 0 };

  /** As a device does: again, on either copy, until it is acknowledged. */
  async function insist<T>(...request: Parameters<Copy['call']>): Promise<T> {
    for (;;) {
      try {
        return await pick(copies).call<T>(...request);
      } catch (error) {
        if (error instanceof Refused && ![429, 503].includes(error.status)) throw error;
        counts[error instanceof Refused ? 'unavailable' : 'unanswered']++;
        await setTimeout(10);
      }
    }
  }

  /** Some are sent to the copies twice at once. None is sent after its acknowledgement, which would hide a loss. */
  async function write<T>(...request: Parameters<Copy['call']>): Promise<T> {
    const times = Math.random() < REPEATED_SHARE ? 2 : 1;
    const [answer] = await Promise.all(Array.from({ length: times }, () => insist<T>(...request)));
    counts.acknowledged++;
    counts.repeated += times - 1;
    return answer;
  }

  const author = await copies[0].join('Author');
  const shared: { id: string; digest: string }[] = [];
  for (const level of levels) shared.push(await publish(copies[0], author.token, level));
  const told = {
    players: [author.player.id],
    items: shared.map(({ id }) => id),
    runs: shared.map(({ digest }) => `${author.player.id}|${digest}`),
    likes: [] as string[],
  };
  const synced: { token: string; records: Changes['records'] }[] = [];

  async function visit() {
    const joining = { name: 'Player', attempt: randomName() };
    const { token, player } = await insist<Player>('POST', '/v1/players', undefined, joining);
    counts.acknowledged++;
    told.players.push(player.id);
    const records = [];
    for (const [index, { level, win }] of levels.entries()) {
      const { level: digest } = await write<{ level: string }>('POST', '/v1/runs', token, win);
      told.runs.push(`${player.id}|${digest}`);
      await write('PUT', `/v1/items/${shared[index].id}/like`, token);
      told.likes.push(`${player.id}|${shared[index].id}`);
      told.items.push((await write<{ id: string }>('POST', '/v1/items', token, level)).id);
      const record = { key: `key-${index}`, body: randomName() };
      // A push with an old cursor stores nothing, and the device reads first.
      for (let isStored = false; !isStored;) {
        const { cursor } = await insist<Changes>('GET', '/v1/sync', token);
        isStored = Boolean(
          (await write<Changes>('POST', '/v1/sync', token, { cursor, records: [record] })).cursor,
        );
      }
      records.push(record);
    }
    synced.push({ token, records });
  }

  let isOver = false;
  async function client() {
    while (!isOver) await visit();
  }
  async function mishaps() {
    const steps = {
      'a copy is killed': () => copies[0].kill(),
      'the database crashes': crashAndRestartDatabase,
      'the copy is replaced': async () => (copies[0] = await Copy.start(database)),
      'the load ends': () => (isOver = true),
    };
    for (const [name, step] of Object.entries(steps)) {
      const before = counts.acknowledged;
      await setTimeout(PHASE_MILLIS);
      expect(counts.acknowledged, `writes went on before ${name}`).toBeGreaterThan(before);
      console.log(`After ${counts.acknowledged} writes, ${name}.`);
      await step();
    }
  }
  await Promise.all([mishaps(), ...Array.from({ length: CLIENTS }, client)]).finally(() => (isOver = true));

  const stored = (query: string) => database.sql(query).sort();
  expect(stored('SELECT id FROM players')).toEqual(told.players.sort());
  expect(stored('SELECT player FROM devices')).toEqual(told.players);
  expect(stored('SELECT id FROM items')).toEqual(told.items.sort());
  expect(stored('SELECT player, level FROM standings')).toEqual(told.runs.sort());
  expect(stored('SELECT player, item FROM likes')).toEqual(told.likes.sort());
  for (const { token, records } of synced)
    expect((await insist<Changes>('GET', '/v1/sync', token)).records).toEqual(records);
  for (const { id, digest } of shared) {
    const card = await insist<{ likes: number }>('GET', `/v1/items/${id}/card`, author.token);
    expect(card.likes).toBe(told.players.length - 1);
    const board = await insist<{ histogram: { count: number }[] }>(
      'GET',
      `/v1/levels/${digest}/board`,
      author.token,
    );
    expect(board.histogram.reduce((sum, { count }) => sum + count, 0)).toBe(told.players.length);
  }
  expect(
    stored('SELECT id FROM items JOIN item_lists ON item = id WHERE item_lists.likes <> items.likes'),
  ).toEqual([]);
  console.table([
    {
      ...counts,
      players: told.players.length,
      runs: told.runs.length,
      items: told.items.length,
      likes: told.likes.length,
    },
  ]);
});
