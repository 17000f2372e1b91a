/** Uncached pages of a large server, beside those of a small one. */
import { expect } from '@playwright/test';
import { publish, wonLevels } from './levels';
import { Copy, Database, KINDS, rounded, sized, test, wrk } from './rig';

const [FEW_RUNS, MANY_RUNS] = [sized(10_000, 500), sized(1_000_000, 2000)];
const RUNS_AN_ITEM = 10;

const counting = (count: number) =>
  `(WITH RECURSIVE up (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < ${count})
    SELECT n, 'p' || (10000000000 + n) AS player_id, 'i' || (10000000000 + n) AS item_id FROM up) AS up`;

/**
 * Multiplies the one item and the one run. All the runs are on one board, each by a player of its own, and
 * the real player is half way down. Each measure and time is the lowest of its histogram's bucket.
 */
const seed = (runs: number, item: string, player: string) => `
  BEGIN;
  INSERT INTO players (id, name, created_at) SELECT player_id, 'Player ' || n, n FROM ${counting(runs)};
  UPDATE standings SET cost = 21, millis = 1600;
  INSERT INTO standings (player, level, is_assisted, cost, millis, stars, created_at, bytes, run)
    SELECT player_id, level, FALSE, 10 + n % 22, ((16 + n % 16) << CAST(n % 7 AS INTEGER)) * 100, 1, n, bytes, run
    FROM (SELECT * FROM standings WHERE player = '${player}' LIMIT 1) AS one, ${counting(runs)};
  DELETE FROM histograms;
  INSERT INTO histograms (level, axis, bucket, players)
    SELECT level, 0, cost, count(*) FROM standings GROUP BY level, cost UNION ALL
    SELECT level, 2, millis / 100, count(*) FROM standings GROUP BY level, millis;
  INSERT INTO items (id, author, digest, work, kind, game, grade, title, cover, origin, bytes, likes, is_unlisted, created_at, listed_at)
    SELECT item_id, player_id, item_id, item_id, kind, game, grade, title, cover, origin, bytes, n * 7919 % 1000, FALSE, n, n
    FROM (SELECT * FROM items WHERE id = '${item}' LIMIT 1) AS one, ${counting(runs / RUNS_AN_ITEM)};
  INSERT INTO item_lists (item, list, listed_at, likes)
    SELECT id, list, items.listed_at, items.likes
    FROM items, (SELECT list FROM item_lists) AS lists WHERE id <> '${item}';
  INSERT INTO title_words (item, word, listed_at)
    SELECT id, word, items.listed_at FROM items, (SELECT word FROM title_words) AS words WHERE id <> '${item}';
  COMMIT;`;

test('pages at scale', async () => {
  const [{ level, win }] = wonLevels(1, ['heist']);
  async function serve(kind: Database['kind'], runs: number) {
    const database = new Database(kind);
    const copy = await Copy.start(database, '--cache-mb=0');
    const { token, player } = await copy.join('Author');
    const { id, digest } = await publish(copy, token, { level: { ...level, title: 'Job' }, win });
    const script = seed(runs, id, player.id);
    // Unchecked keys save most of the time, and the vacuum would otherwise come in the middle of a measurement.
    if (kind === 'PostgreSQL')
      database.sql(`SET session_replication_role = replica; ${script} VACUUM ANALYZE; CHECKPOINT;`);
    else database.sql(`PRAGMA cache_size = -500000; ${script} PRAGMA wal_checkpoint(TRUNCATE);`);
    const { items } = await copy.call<{ items: object[] }>('GET', '/v1/items?search=job');
    expect(items.length, 'the pages are full').toBeGreaterThan(20);
    const pages: Record<string, string[]> = {
      board: [`/v1/levels/${digest}/board`],
      'board, with own place': [`/v1/levels/${digest}/board`, `--header=Authorization: Bearer ${token}`],
      newest: ['/v1/items'],
      'newest, half way': [`/v1/items?after=${runs / RUNS_AN_ITEM / 2}-0`],
      'most liked of a game': ['/v1/items?order=liked&game=heist'],
      'search that all match': ['/v1/items?search=job'],
    };
    function millis(page: string) {
      const [path, ...flags] = pages[page];
      return wrk(copy.address + path, 1, sized(2, 1), ...flags).medianMillis;
    }
    return { copy, pages: Object.keys(pages), millis };
  }

  const rows = [];
  for (const kind of KINDS) {
    const [small, large] = [await serve(kind, FEW_RUNS), await serve(kind, MANY_RUNS)];
    for (const page of small.pages) {
      const [few, many] = [small.millis(page), large.millis(page)];
      rows.push({
        database: kind,
        page,
        'small ms': few,
        'large ms': many,
        ratio: rounded(many / few),
        'peak MB': large.copy.peakMegabytes,
      });
    }
  }
  console.table(rows);
  console.log(
    `Medians for one client, at ${FEW_RUNS} and ${MANY_RUNS} runs, with an item for every ${RUNS_AN_ITEM}.`,
  );
});
