import type { SafeScene, SafeView } from '~/bindings';

/** Reads a fully drawn graph as a player does: the step of the deepest pinch that a wheel's row adds to the one below. */
function pinchOf(scene: SafeScene, view: SafeView, wheel: number): number {
  const [row = [], below = []] = view.graph.toReversed().slice(wheel);
  const added = row.map((depth, number) => (depth ?? 0) - (below[number] ?? 0));
  return (added.indexOf(Math.max(...added)) * scene.turn) / row.length;
}

/** How far a wheel must go the way that the dial is going, until its marker touches its pinch. It is 0 while it does. */
function stepsToPinch(scene: SafeScene, view: SafeView, wheel: number): number {
  const { turn, tolerance } = scene;
  const ahead =
    (pinchOf(scene, view, wheel) - (view.wheels[wheel]?.position ?? 0)) * (view.clockwise ? 1 : -1);
  const toFarEdge = (ahead + tolerance + turn) % turn;
  return Math.max(toFarEdge - 2 * tolerance, 0);
}

/** The first wheel that is off its pinch, and whether going on would disturb the one before it sooner than get there. */
export function firstOffPinch(
  scene: SafeScene,
  view: SafeView,
): { wheel: number; isPast: boolean } | undefined {
  const wheel = view.wheels.findIndex((_, index) => stepsToPinch(scene, view, index) > 0);
  if (wheel < 0) return undefined;
  const slack = view.wheels[wheel - 1]?.slack;
  const room = slack === undefined ? Infinity : view.clockwise ? slack : scene.turn - slack;
  return { wheel, isPast: stepsToPinch(scene, view, wheel) > room };
}
