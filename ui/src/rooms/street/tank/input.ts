import { gestures, type Finger, type Point } from '~/gestures';
import { cue } from '~/sound';
import { sounds } from '../sounds';
import type { Topic } from '../topic';
import type { Driver } from './driver';
import type { Scene } from './scene';

/** In pixels a millisecond. */
const WHOOSH_SPEED = 0.6;

interface Listener {
  ontap(topic: Topic): void;
  /** The topic under a finger or the mouse, whose whole title should be shown. */
  onpeek(topic: Topic | undefined): void;
  ontoss(): void;
}

/** Lets each finger take a ball of its own. */
export function tankGestures(scene: Scene, driver: Driver, { ontap, onpeek, ontoss }: Listener) {
  const held = new Map<number, Topic>();

  function press(at: Finger) {
    const topic = scene.topicAt(at);
    if (!topic || scene.fingers.has(topic.ball)) return;
    held.set(at.id, topic);
    scene.fingers.set(topic.ball, at);
    cue(sounds.grab);
    onpeek(topic);
    driver.redraw();
  }

  function drag(at: Finger) {
    const topic = held.get(at.id);
    if (!topic) return;
    scene.fingers.set(topic.ball, at);
    driver.touch({ type: 'hold', ball: topic.ball, x: at.x, y: at.y });
  }

  function dragEnd(at: Finger, fling: Point) {
    const topic = held.get(at.id);
    if (!topic) return;
    // Where the finger lifts decides whether a bin takes the ball.
    drag(at);
    driver.touch({ type: 'toss', ball: topic.ball, vx: fling.x * 1000, vy: fling.y * 1000 });
    if (Math.hypot(fling.x, fling.y) > WHOOSH_SPEED) cue(sounds.toss);
    ontoss();
  }

  function release(at: Finger) {
    const topic = held.get(at.id);
    if (!topic) return;
    held.delete(at.id);
    scene.fingers.delete(topic.ball);
    onpeek([...held.values()].at(-1));
    driver.redraw();
  }

  function cancel(at: Finger) {
    const topic = held.get(at.id);
    if (topic) driver.touch({ type: 'drop', ball: topic.ball });
    release(at);
  }

  function tap(at: Finger) {
    const topic = held.get(at.id);
    if (topic) ontap(topic);
  }

  const hover = (at: Point | undefined) => held.size === 0 && onpeek(at && scene.topicAt(at));
  // A long press is for reading the title, so it must not end as a tap.
  const hold = () => {};
  return gestures({ press, drag, dragEnd, release, cancel, tap, hold, hover }, { separateFingers: true });
}
