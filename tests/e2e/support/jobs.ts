import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, type Caper } from '.';

const released = (name: string) =>
  JSON.parse(readFileSync(join(ROOT, `tests/fixtures/released/0.1.0/${name}.caper.json`), 'utf8'));

/** Plays `run` on an attempt's next stage. */
async function follow(caper: Caper, attempt: string, { inputs, ticks }) {
  const { started } = await caper.call('play.open', (await caper.call('jobs.get', attempt)).play);
  const actions = inputs.map(({ tick, input }) => ({ tick, input: { do: 'input', input } }));
  await caper.call('play.step', { session: started.session, actions, until: ticks });
  await caper.call('play.close', started.session);
}

/** Walks a heist that needs no coin, as its hints say. */
export async function followHints(caper: Caper, source: unknown) {
  const { session, frame } = (await caper.call('play.open', source)).started;
  for (let { tick, isOver } = frame; !isOver;) {
    const { cells } = (await caper.call('play.ask', { session, query: { ask: 'hint' } })).hint;
    const actions = [{ tick, input: { do: 'input', input: { do: 'route', cells } } }];
    ({ tick, isOver } = await caper.call('play.step', { session, actions, until: tick + cells.length }));
  }
  await caper.call('play.close', session);
}

/** Wins an attempt's next stages behind the page's back. Each is a heist, or the first level of its game. */
export async function winStages(caper: Caper, attempt: string, count: number) {
  for (let won = 0; won < count; won++) {
    const { play } = await caper.call('jobs.get', attempt);
    if (play.game === 'heist') await followHints(caper, play);
    else await follow(caper, attempt, released(`${play.game}-run`).run);
  }
}

/** Takes up a challenge and beats it by two seconds, behind the page's back. Resolves to the attempt. */
export async function beatChallenge(caper: Caper): Promise<string> {
  const challenge = released('job');
  const runs = challenge.stages.map(({ run }) => structuredClone(run));
  challenge.stages[2].run.ticks += 20;
  const { id } = await caper.keep('challenge.json', JSON.stringify(challenge));
  for (const run of runs) await follow(caper, id, run);
  return id;
}
