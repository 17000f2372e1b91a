// The Heist's router beside l1-path-finder and PathFinding.js, on Moving AI maps.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import { percentile } from './support';

const { CAPER_CORPUS, CAPER_BINARIES = 'target/release' } = process.env;
/** PathFinding.js needs a fresh grid for each query, so it gets an even sample of them. */
const SAMPLE = 60;

function timed(work) {
  const began = performance.now();
  return { result: work(), ms: performance.now() - began };
}

/** The median pass over the queries, after one that warms the compiler. */
function measure(lines, search) {
  const queries = lines.map((line) => line.split(/\s+/).slice(4, 8).map(Number));
  const { lengths } = search(queries);
  const passes = [];
  const began = performance.now();
  while (passes.length === 0 || performance.now() - began < 1000) passes.push(search(queries).ms);
  return { lengths, micros: (percentile(passes, 0.5) * 1000) / queries.length };
}

function caper(map, lines) {
  const scenario = test.info().outputPath('queries.scen');
  writeFileSync(scenario, lines.join('\n'));
  const ran = spawnSync(join(CAPER_BINARIES, 'examples', 'grid_paths'), [map, scenario], {
    encoding: 'utf8',
  });
  expect(ran.status, ran.error?.message ?? ran.stderr).toBe(0);
  const [, prepareMs, micros] = /in (\S+) ms; (\S+) µs/.exec(ran.stderr).map(Number);
  return { lengths: ran.stdout.trim().split('\n').map(Number), micros, prepareMs };
}

function l1(walls, lines) {
  const grid = ndarray(walls.flat(), [walls.length, walls[0].length]);
  const { result: planner, ms: prepareMs } = timed(() => createPlanner(grid));
  const search = (queries) => {
    const { result, ms } = timed(() => queries.map(([x, y, toX, toY]) => planner.search(y, x, toY, toX, [])));
    return { lengths: result.map((length) => (length === Infinity ? -1 : length)), ms };
  };
  return { ...measure(lines, search), prepareMs };
}

function pathFindingJs(walls, lines) {
  const { result: grid, ms: prepareMs } = timed(() => new PF.Grid(walls));
  const finder = new PF.AStarFinder();
  const search = (queries) => {
    const runs = queries.map((query) => {
      const fresh = grid.clone();
      return timed(() => finder.findPath(...query, fresh).length - 1);
    });
    return { lengths: runs.map(({ result }) => result), ms: runs.reduce((sum, { ms }) => sum + ms, 0) };
  };
  return { ...measure(lines, search), prepareMs };
}

for (const name of ['arena', 'den312d', 'AR0011SR', '16room_000']) {
  test(`shortest paths on ${name}`, () => {
    test.skip(!CAPER_CORPUS, 'needs CAPER_CORPUS');
    const map = join(CAPER_CORPUS, 'grids', `${name}.map`);
    const read = (path) => readFileSync(path, 'utf8').trim().split(/\r?\n/);
    const walls = read(map)
      .slice(4)
      .map((row) => [...row].map((cell) => Number(!'.GS'.includes(cell))));
    const all = read(`${map}.scen`).slice(1);
    const sample = all.filter((_, index) => index % Math.ceil(all.length / SAMPLE) === 0);
    const show = ({ micros, prepareMs }) =>
      `${micros.toFixed(2)} µs (prepared in ${prepareMs.toFixed(1)} ms)`;

    for (const [peer, run, lines] of [
      ['l1-path-finder', l1, all],
      ['PathFinding.js', pathFindingJs, sample],
    ] as const) {
      const [ours, theirs] = [caper(map, lines), run(walls, lines)];
      expect(ours.lengths).toEqual(theirs.lengths);
      const ratio = (theirs.micros / ours.micros).toFixed(1);
      console.log(
        `${name}, ${lines.length} queries: Caper ${show(ours)}, ${peer} ${show(theirs)}: ${ratio}x`,
      );
    }
  });
}
