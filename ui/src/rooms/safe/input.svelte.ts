import { clamp } from '~/gestures';
import type { Session } from '~/play/session.svelte';
import type { Motion } from './motion';

/** A second pull this soon after the first is a bounce, and would cost a spoke. */
const PULL_GAP_MS = 400;

/** Sends the player's turns and pulls to the rules, and shows the dial move before they answer. */
export class Input {
  readonly #session: Session<'safe'>;
  /** Where the dial will stand once the rules have caught up. */
  #ahead = $state<number>();
  /** The steps of this frame. They are drawn and sent as one, however many fingers and events made them. */
  #unsent = 0;
  /** What rounding has left over, so that a slow turn is not lost. */
  #fraction = 0;
  #running: { motion: Motion; since: number; turned: number } | undefined;
  #pulledAt = -Infinity;

  constructor(session: Session<'safe'>) {
    this.#session = session;
    // Only the dial moves far in a frame, and it does not wait for the rules.
    session.stepsASecond = 20;
  }

  /** The step to draw under the index. */
  get dial(): number {
    return this.#ahead ?? this.#session.view.dial;
  }

  get isFree(): boolean {
    return !this.#session.isReplay && !this.#session.isOver;
  }

  /** Follows the session until the result is called. */
  listen(): () => void {
    const stops = [
      this.#session.onDraw(() => {
        this.#carryOn();
        this.#send();
      }),
      this.#session.onUpdate(({ isRedrawn }) => {
        if (isRedrawn) [this.#unsent, this.#running] = [0, undefined];
        if (this.#session.unsent === 0) this.#ahead = undefined;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Turns the dial by a share of a full turn, clockwise if positive. */
  turn(turns: number): void {
    if (!this.isFree) return;
    const { turn } = this.#session.scene;
    const wanted = turns * turn + this.#fraction;
    const steps = Math.round(wanted);
    this.#fraction = wanted - steps;
    if (steps === 0) return;
    // A turn there and back is not the same as none.
    if (steps * this.#unsent < 0) this.#send();
    this.#unsent += steps;
    this.#session.begin();
  }

  /** Hands the dial over to `motion`, or with none just stops it. */
  setGoing(motion?: Motion): void {
    this.#carryOn();
    this.#running = motion && { motion, since: this.#session.now(), turned: 0 };
    this.#carryOn();
  }

  /** Stops `motion`, unless another has taken over. */
  stop(motion: Motion): void {
    if (this.#running?.motion === motion) this.setGoing();
  }

  pull(): void {
    if (!this.isFree || performance.now() - this.#pulledAt < PULL_GAP_MS) return;
    this.#pulledAt = performance.now();
    this.setGoing();
    this.#send();
    void this.#session.send('pull');
  }

  #send(): void {
    const { turn } = this.#session.scene;
    while (this.#unsent !== 0) {
      const steps = clamp(this.#unsent, -turn, turn);
      this.#unsent -= steps;
      this.#ahead = (this.dial + steps + turn) % turn;
      this.#session.stream({ turn: steps });
    }
  }

  #carryOn(): void {
    const running = this.#running;
    if (!running) return;
    const ms = ((this.#session.now() - running.since) / this.#session.ticksPerSecond) * 1000;
    // Starting over sets the clock back before the rules say so.
    if (ms < 0) return;
    const turned = running.motion.turnsAfter(ms);
    this.turn(turned - running.turned);
    running.turned = turned;
    if (ms >= running.motion.lastsMs) this.#running = undefined;
  }
}
