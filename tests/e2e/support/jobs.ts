import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, type Caper } from '.';

/** Takes up a challenge and beats it by two seconds, behind the page's back. Resolves to the attempt. */
export async function beatChallenge(caper: Caper): Promise<string> {
  const challenge = JSON.parse(
    readFileSync(join(ROOT, 'tests/fixtures/released/0.1.0/job.caper.json'), 'utf8'),
  );
  const runs = challenge.stages.map(({ run }) => structuredClone(run));
  challenge.stages[2].run.ticks += 20;
  const { id } = await caper.keep('challenge.json', JSON.stringify(challenge));
  for (const { inputs, ticks } of runs) {
    const { started } = await caper.call('play.open', (await caper.call('jobs.get', id)).play);
    const actions = inputs.map(({ tick, input }) => ({ tick, input: { do: 'input', input } }));
    await caper.call('play.step', { session: started.session, actions, until: ticks });
    await caper.call('play.close', started.session);
  }
  return id;
}
