import {
  Speedometer,
  angleAround,
  clamp,
  distance,
  turnBetween,
  type GestureHandlers,
  type Point,
} from '~/gestures';
import type { Input } from './input.svelte';
import { flung } from './motion';

const FULL_TURN = 2 * Math.PI;
/** Within this share of the dial's width from its centre, a finger's angle is too wild to follow in full. */
const HUB = 0.1;
/** Two fingers that lift within this of each other lift together. */
const TOGETHER_MS = 80;
/** A notch of the mouse wheel moves one number, and up to `most` when it is rolled briskly. */
const ROLL = { turns: 0.01, briskNotchesPerMs: 0.005, most: 6 };

/** Turns fingers, the mouse and its wheel on a dial that is `width()` pixels across into turns. */
export function dialGestures(
  input: Input,
  width: () => number,
  onhold: (isHeld: boolean) => void,
): GestureHandlers {
  const roll = new Speedometer();
  let rolled = 0;
  let stroke = { speed: new Speedometer(), turned: 0, began: 0, twistSpeed: 0 };
  let twistSpeed = 0;

  function sweep(from: Point, to: Point): number {
    const centre = { x: width() / 2, y: width() / 2 };
    const leverage = Math.min(distance(centre, from), distance(centre, to)) / (HUB * width());
    const angle = turnBetween(angleAround(centre, from), angleAround(centre, to));
    return (angle / FULL_TURN) * Math.min(leverage, 1) ** 2;
  }

  return {
    // The finger that is left after a twist presses anew.
    press({ time }) {
      input.setGoing();
      stroke = { speed: new Speedometer(), turned: 0, began: time, twistSpeed };
      twistSpeed = 0;
      onhold(true);
    },
    drag(at, delta) {
      const turns = sweep({ x: at.x - delta.x, y: at.y - delta.y }, at);
      stroke.speed.add(at.time, (stroke.turned += turns));
      input.turn(turns);
    },
    dragEnd({ time }) {
      const endsTwist = stroke.twistSpeed !== 0 && time - stroke.began < TOGETHER_MS;
      input.setGoing(flung(endsTwist ? stroke.twistSpeed : stroke.speed.read(time)));
    },
    release: () => onhold(false),
    cancel: () => onhold(false),
    pinchStart: () => onhold(true),
    pinch: ({ twist }) => input.turn(twist / FULL_TURN),
    pinchEnd(spin) {
      twistSpeed = spin / FULL_TURN;
      onhold(false);
    },
    wheel(_, notches) {
      const now = performance.now();
      roll.add(now, (rolled += notches));
      const gain = clamp(Math.abs(roll.read(now)) / ROLL.briskNotchesPerMs, 1, ROLL.most);
      input.setGoing();
      input.turn(notches * gain * ROLL.turns);
    },
  };
}
