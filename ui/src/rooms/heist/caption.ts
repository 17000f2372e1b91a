import type { HeistLeg, HeistScene, HeistView, LevelInfo } from '~/bindings';
import { formatMessage, localise, t } from '~/messages';
import type { Session } from '~/play/session.svelte';
import { describeCapture } from './capture';
import { isLive } from './circuits';
import type { Hint } from './hints.svelte';
import { isBarred, isCountingDown } from './pause';
import type { Planner } from './planner.svelte';

const { captions } = t.heist;

export function captionFor(
  { scene, view, isReplay, isWaiting }: Session<'heist'>,
  { aim, hints, pause }: Planner,
  about: LevelInfo,
): string {
  if (isReplay) return captions.replay;
  if (view.caught) return describeCapture(view).text;
  if (aim) return captions.aim;
  const hint = hints.shown && describeHint(hints.shown, view);
  if (hint) return hint;
  if (isBarred(view)) return captions.barred;
  if (pause && pause !== 'asked') return captions.pause[pause];
  if (isWaiting && view.tick > 0) return captions.rewound;
  return describeWayOut(scene, view) ?? (about.tip ? localise(about.tip) : describeTask(view));
}

function describeHint(hint: Hint, view: HeistView): string | undefined {
  switch (hint.is) {
    case 'searching':
      return hint.isSlow ? captions.hint.thinking : undefined;
    case 'idea':
      return formatMessage(hint.idea);
    case 'waypoint':
      return formatMessage(hint.leg.reason);
    case 'route':
      return describeRoute(hint.leg);
    case 'impossible':
      return view.tick > 0 ? captions.hint.impossible : captions.hint.hopeless;
    case 'gave-up':
      return captions.hint['gave-up'];
  }
}

function describeRoute(leg: HeistLeg): string {
  const walks = leg.cells.length > 0;
  if (leg.swap) return walks ? captions.hint.swap : captions.hint.swapNow;
  if (leg.throw) return walks ? captions.hint.throw : captions.hint.now;
  return captions.hint.go;
}

function describeWayOut(scene: HeistScene, view: HeistView): string | undefined {
  const isPair = Boolean(view.pair?.waiting);
  if (view.getaway?.isRunning) return captions.getaway;
  if (view.isExitOpen && isCountingDown(view)) return isPair ? captions.hurryBoth : captions.hurry;
  if (isLive(view.watch, 'alarm')) return captions.alarm;
  if (!view.isExitOpen || view.haul === 0) return;
  if (isPair) return captions.leaveBoth;
  return view.haul < scene.loot.length ? captions.linger : captions.leave;
}

/** For a level with no tip, which may be the first that a player meets of its kind. */
function describeTask({ pair, watch }: HeistView): string {
  if (pair?.waiting) return captions.drawBoth;
  if (watch.dogs.length > 0) return captions.drawDog;
  if (watch.alarms.length > 0) return captions.drawAlarm;
  return watch.levers.length + watch.plates.length > 0 ? captions.drawSwitch : captions.draw;
}
