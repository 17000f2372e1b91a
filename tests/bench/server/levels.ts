/** Generated levels of every game, each with its solver's winning run. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BINARIES } from '../../e2e/support';
import { newFolder, run, type Copy } from './rig';

export const GAMES = ['shadow', 'heist', 'safe', 'pickpocket', 'bomb'];

export interface Won {
  level: object;
  win: object;
}

interface Design {
  blocks: { cells: number[][]; material: string }[];
}

/** Forgery's solver gives a design, which a player would build a block at a time. */
function built(level: object, { blocks }: Design) {
  const edits = blocks.flatMap(({ cells, material }) =>
    cells.map((cell) => ({ is: 'add', from: cell, to: cell, material })),
  );
  const inputs = edits.map((input, index) => ({ input, tick: 30 * index }));
  return {
    ...level,
    kind: 'shadow-run',
    author: 'Solver',
    rules: 1,
    run: { inputs, ticks: 30 * (inputs.length - 1) },
  };
}

export function wonLevels(perGame: number, games = GAMES): Won[] {
  const [folder, cli] = [newFolder(), join(BINARIES, 'caper-cli')];
  const [levelFile, answerFile] = [join(folder, 'level.json'), join(folder, 'answer.json')];
  return Array.from({ length: perGame * games.length }, (_, seed) => {
    run(cli, ['generate', games[seed % games.length], `--seed=${seed}`, '--difficulty=2', '-o', levelFile]);
    run(cli, ['solve', levelFile, '-o', answerFile]);
    const [level, answer] = [levelFile, answerFile].map((file) => JSON.parse(readFileSync(file, 'utf8')));
    return { level, win: answer.design ? built(level, answer.design) : answer };
  });
}

export async function publish(copy: Copy, token: string, { level, win }: Won) {
  const { id } = await copy.call<{ id: string }>('POST', '/v1/items', token, level);
  const { level: digest } = await copy.call<{ level: string }>('POST', '/v1/runs', token, win);
  return { id, digest };
}
