import type { StreetFrame, TankSize, TankTouch } from '~/bindings';
import { call } from '~/platform';
import type { Scene } from './scene';

const STEP_MS = 1000 / 60;
/** The backend takes no more at once, so a slow device gets a slow tank and no backlog. */
const MOST_STEPS = 6;

export interface Listener {
  /** Called before the scene takes the frame in. */
  onframe(frame: StreetFrame): void;
  onfailure(error: unknown): void;
}

/** Asks for frames, one at a time, only while something moves and the page is in view. */
export class Driver {
  readonly #scene: Scene;
  readonly #listener: Listener;
  #size: TankSize | undefined;
  #touches: TankTouch[] = [];
  #isMoving = false;
  #isAsking = false;
  /** Whether the last animation frame asked. */
  #hasJustAsked = false;
  #isStopped = false;
  #request: number | undefined;
  /** The time that the tank has been stepped to, while it runs. */
  #steppedTo: number | undefined;

  constructor(scene: Scene, listener: Listener) {
    this.#scene = scene;
    this.#listener = listener;
  }

  resize(size: TankSize): void {
    this.#size = size;
    this.stir();
  }

  touch(touch: TankTouch): void {
    const last = this.#touches.findLast(({ ball }) => ball === touch.ball);
    const outdated = touch.type === 'hold' && last?.type === 'hold' ? last : undefined;
    this.#touches = [...this.#touches.filter((old) => old !== outdated), touch];
    this.stir();
  }

  /** Steps the tank until it says that it is at rest. */
  stir(): void {
    this.#isMoving = true;
    this.redraw();
  }

  redraw(): void {
    if (document.hidden || this.#isStopped) this.#steppedTo = undefined;
    else this.#request ??= requestAnimationFrame((now) => this.#onAnimationFrame(now));
  }

  stop(): void {
    this.#isStopped = true;
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
  }

  #onAnimationFrame(now: number): void {
    this.#request = undefined;
    const isChanging = this.#scene.draw(now);
    // With no finger to answer, every second frame is enough: the scene glides between them.
    const isTouched = this.#touches.length > 0 || this.#scene.fingers.size > 0;
    const mayAsk = this.#isMoving && !this.#isAsking && (isTouched || !this.#hasJustAsked);
    this.#hasJustAsked = false;
    if (mayAsk && this.#size) void this.#tick(now, this.#size, isTouched);
    if (isChanging || this.#isMoving || this.#isAsking) this.redraw();
    else this.#steppedTo = undefined;
  }

  async #tick(now: number, size: TankSize, isTouched: boolean): Promise<void> {
    const from = Math.max(this.#steppedTo ?? now - STEP_MS, now - MOST_STEPS * STEP_MS);
    const steps = Math.round((now - from) / STEP_MS);
    if (steps < (isTouched || this.#steppedTo === undefined ? 1 : 2)) return;
    this.#steppedTo = from + steps * STEP_MS;
    const settle = this.#scene.isCalm && this.#scene.fingers.size === 0;
    [this.#isAsking, this.#hasJustAsked, this.#isMoving] = [true, true, false];
    try {
      const frame = await call('street.tick', { size, steps, settle, touches: this.#touches.splice(0) });
      if (this.#isStopped) return;
      this.#isMoving ||= !frame.resting;
      this.#listener.onframe(frame);
      this.#scene.receive(frame, now, steps * STEP_MS);
    } catch (error) {
      this.#listener.onfailure(error);
    } finally {
      this.#isAsking = false;
    }
  }
}
