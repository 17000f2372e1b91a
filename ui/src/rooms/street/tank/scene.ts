import type { StreetFrame } from '~/bindings';
import { clamp, distance, type Point } from '~/gestures';
import type { Topic } from '../topic';
import { Ball, type Place } from './ball';
import { INK, drawable, type Print } from './sprite';

const LEAVE_MS = 420;
/** Painting is the costly part, so a change to all fifty balls is spread over as many frames as the device needs. */
const PAINT_MS_A_FRAME = 0.6;
const MOST_FRAMES_A_PAINT = 8;
/** How far outside a ball a finger still takes it. */
const REACH = 14;
const DIMMED = 0.16;

/** All that the canvas shows. */
export class Scene {
  /** Where each held ball's finger is, which is drawn without waiting for the rules. */
  readonly fingers = new Map<number, Point>();
  /** During a search, the balls that match. */
  matches: ReadonlySet<number> | undefined;
  isCalm = false;
  readonly #pen: CanvasRenderingContext2D;
  #print: Print = { density: 1, textScale: 1 };
  #topics = new Map<number, Topic>();
  #balls = new Map<number, Ball>();
  #leaving: { ball: Ball; from: Place; to: Place; since: number }[] = [];
  /** The milliseconds of painting that later frames must make up for. */
  #overspent = 0;
  #glide = { since: 0, ms: 1 };

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = drawable(canvas.getContext('2d'));
  }

  describe(topics: Topic[], print: Print): void {
    this.#print = print;
    this.#topics = new Map(topics.map((topic) => [topic.ball, topic]));
    for (const topic of topics) this.#balls.get(topic.ball)?.describe(topic, print);
  }

  /** Takes in a frame, whose places are to be reached `ms` after `since`. */
  receive({ balls: numbers, caught, bins }: StreetFrame, since: number, ms: number): void {
    const [before, balls] = [this.#balls, new Map<number, Ball>()];
    const pixels = (index: number) => (numbers[index] ?? 0) / 4;
    for (let at = 0; at < numbers.length; at += 5) {
      const key = numbers[at] ?? 0;
      const place = { x: pixels(at + 1), y: pixels(at + 2), radius: pixels(at + 3) };
      const ball = before.get(key) ?? new Ball(place);
      const topic = ball.topic ? undefined : this.#topics.get(key);
      if (topic) ball.describe(topic, this.#print);
      ball.headFor(place, pixels(at + 4));
      balls.set(key, ball);
    }
    for (const [key, ball] of before) {
      if (balls.has(key) || this.isCalm) continue;
      const from = { ...ball.place };
      const bin = bins.find(({ bin }) => caught.some((one) => one.ball === key && one.bin === bin));
      const to = bin ? { x: bin.x, y: bin.y, radius: 0 } : { ...from, radius: from.radius * 0.7 };
      this.#leaving.push({ ball, from, to, since });
    }
    this.#balls = balls;
    this.#glide = { since, ms };
  }

  /** The topic under a point, or nearly under it. */
  topicAt(point: Point): Topic | undefined {
    let [nearest, least]: [Topic | undefined, number] = [undefined, REACH];
    for (const { place, topic } of this.#balls.values()) {
      const gap = distance(point, place) - place.radius;
      if (gap < least) [nearest, least] = [topic, gap];
    }
    return nearest;
  }

  topicOf(ball: number): Topic | undefined {
    return this.#balls.get(ball)?.topic;
  }

  /** Returns whether the picture would be different a moment later. */
  draw(now: number): boolean {
    const [pen, { density }] = [this.#pen, this.#print];
    // A frame's time wavers a little, and that should not cost a frame's lag.
    const share = Math.min((now - this.#glide.since + 1) / this.#glide.ms, 1);
    let isChanging = share < 1;
    this.#repaint(now);
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    this.#drawLeaving(now);
    for (const [key, ball] of this.#balls) {
      ball.advance(share);
      const opacity = !this.matches || this.matches.has(key) ? 1 : DIMMED;
      isChanging = ball.draw(pen, density, now, opacity) || ball.isStale || isChanging;
    }
    for (const [key, finger] of this.fingers) this.#drawGrip(this.#balls.get(key)?.place, finger);
    return isChanging || this.#leaving.length > 0;
  }

  #repaint(now: number): void {
    const began = performance.now();
    let stalest: Ball | undefined;
    for (const ball of this.#balls.values()) {
      if (!ball.isStale) continue;
      if (this.isCalm || !ball.isPainted) ball.repaint(this.#print);
      else if (!stalest || ball.paintedAt < stalest.paintedAt) stalest = ball;
    }
    if (this.#overspent === 0) stalest?.repaint(this.#print, now);
    const owed = this.#overspent + performance.now() - began - PAINT_MS_A_FRAME;
    this.#overspent = clamp(owed, 0, MOST_FRAMES_A_PAINT * PAINT_MS_A_FRAME);
  }

  #drawLeaving(now: number): void {
    this.#leaving = this.#leaving.filter(({ since }) => now - since < LEAVE_MS);
    for (const { ball, from, to, since } of this.#leaving) {
      const share = (now - since) / LEAVE_MS;
      for (const part of ['x', 'y', 'radius'] as const) {
        ball.place[part] = from[part] + (to[part] - from[part]) * share;
      }
      ball.draw(this.#pen, this.#print.density, now, to.radius === 0 ? 1 : 1 - share);
    }
  }

  /** A ring around a held ball, and the elastic to its finger. */
  #drawGrip(place: Place | undefined, finger: Point): void {
    if (!place) return;
    const [pen, { density }] = [this.#pen, this.#print];
    const [radius, angle] = [place.radius + 2, Math.atan2(finger.y - place.y, finger.x - place.x)];
    pen.save();
    pen.scale(density, density);
    pen.globalAlpha = 1;
    pen.lineCap = pen.lineJoin = 'round';
    pen.beginPath();
    pen.arc(place.x, place.y, radius, angle, angle + 2 * Math.PI);
    if (distance(place, finger) > radius) pen.lineTo(finger.x, finger.y);
    for (const [strokeStyle, lineWidth] of [
      [INK, 8],
      ['#fbf5e6', 4],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth }).stroke();
    }
    pen.restore();
  }
}
