import type { HeistCell, HeistCircuit, HeistEvent, HeistScene, HeistView } from '~/bindings';
import { t } from '~/messages';
import { captorOf, victimOf } from './capture';
import { circuitsOf, isLive } from './circuits';
import { RIDE_SOUNDS } from './getaway/sounds';
import { isSame } from './plan';
import { countdown, footstep, sounds } from './sounds';
import { LAYERS } from './watchers';
import type { Change, Reaction } from './watchers/kind';

/** One moment of a heist becoming the next. */
interface Step {
  scene: HeistScene;
  before: HeistView;
  now: HeistView;
}

const { words } = t.heist;
const LAST_STRETCH = 10;

/** All that is heard and shouted in a step. */
export function reactionsTo(events: HeistEvent[], step: Step): Reaction[] {
  const isNews: Change['isNews'] = (wiring) => !circuitsOf(wiring).some((it) => isRoutine(it, step));
  const change = { before: step.before.watch, now: step.now.watch, isNews };
  return [
    ...events.map((event) => reactionTo(event, step)),
    ...LAYERS.flatMap((kind) => kind.reactionTo?.(change) ?? []),
    ...pipOfGetaway(step),
  ];
}

/** A pip for each tick of a getaway's last stretch. */
function pipOfGetaway({ before, now: { getaway } }: Step): Reaction[] {
  const hasRunOn = getaway && getaway.ticksLeft !== before.getaway?.ticksLeft;
  return hasRunOn && getaway.ticksLeft <= LAST_STRETCH ? [{ sound: countdown(getaway.ticksLeft) }] : [];
}

/** Whether a circuit is left to a patrol, which would tread on its plate and make the same noise for ever. */
function isRoutine(circuit: HeistCircuit, { scene, before, now }: Step): boolean {
  const { levers, plates } = now.watch;
  const liesOn = (cells: HeistCell[]) => (it: { at: HeistCell; circuit: HeistCircuit }) =>
    it.circuit === circuit && cells.some((cell) => isSame(cell, it.at));
  const thiefsStep = isSame(before.thief, now.thief) ? [] : [before.thief, now.thief];
  const rounds = [...scene.patrols, ...(isLive(now.watch, 'alarm') ? scene.alarmPatrols : [])];
  const trodden = rounds.filter((round) => round.length > 1).flat();
  return plates.some(liesOn(trodden)) && ![...levers, ...plates].some(liesOn(thiefsStep));
}

function reactionTo(event: HeistEvent, step: Step): Reaction {
  switch (event.is) {
    case 'stepped':
      return { sound: footstep(step.now.tick) };
    case 'took':
      if (event.tile === 'door') return { sound: sounds.door, word: words.door };
      if (event.tile === 'key') return { sound: sounds.key, word: words.key };
      // A word would hide the prize, which he holds aloft.
      if (event.tile === 'prize') return { sound: sounds.loot };
      return { sound: sounds.loot, word: words.loot, tone: 'gold' };
    case 'hid':
      return { sound: sounds.hide };
    case 'exit-opened':
      return { sound: sounds.shutter };
    case 'noise': {
      const voices = [...sounds.coin.voices, ...(event.guard === null ? [] : sounds.heard.voices)];
      return { sound: { ...sounds.coin, voices }, word: words.coin, at: event.rings[0]?.[0] };
    }
    case 'circuit':
      // The other circuits are heard through their switches, and through what those work.
      if (event.circuit !== 'alarm') return {};
      return { sound: sounds.bell, word: words.alarm, tone: 'red', at: step.now.watch.alarms[0]?.at };
    case 'dog':
      return event.isAwake
        ? { sound: sounds.bark, word: words.dogWakes, tone: 'red', at: event.at }
        : { sound: sounds.whine, word: words.dogGivesUp, at: event.at };
    case 'swapped':
      return { sound: sounds.psst, word: words.swapped, tone: 'teal' };
    case 'left':
      return { sound: sounds.away, word: words.escaped, tone: 'teal', at: event.at };
    case 'caught': {
      const captor = captorOf(event.capture);
      const sound = captor === 'dog' ? sounds.bite : captor === 'alarm' ? sounds.siren : sounds.whistle;
      return { sound, word: words.caught[captor], tone: 'red', at: victimOf(step.now) };
    }
    case 'escaped':
      return { sound: RIDE_SOUNDS[step.scene.look.setting], word: words.escaped, tone: 'teal' };
  }
}
