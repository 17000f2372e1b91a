/** A game's time in ticks, with fractions. It stands still while anything holds it. */
export class Clock {
  /** How many times faster than life it runs. */
  speed = 1;
  /** The tick beyond which it waits, so that a stalled page or backend costs the player nothing. */
  limit = Infinity;
  /** A tick that it does not pass, for a game that must be sure to stop on one. */
  end = Infinity;
  #ticks = 0;
  #readAt: number;
  #holds = new Set<object>();
  readonly #ticksPerMs: number;
  readonly #wallTime: () => number;

  constructor(ticksPerSecond: number, wallTime = () => performance.now()) {
    this.#ticksPerMs = ticksPerSecond / 1000;
    this.#wallTime = wallTime;
    this.#readAt = wallTime();
  }

  get isRunning(): boolean {
    return this.#holds.size === 0;
  }

  read(): number {
    const now = this.#wallTime();
    const passed = this.isRunning ? (now - this.#readAt) * this.#ticksPerMs * this.speed : 0;
    this.#readAt = now;
    this.#ticks = Math.max(this.#ticks, Math.min(this.#ticks + passed, this.limit, this.end));
    return this.#ticks;
  }

  set(ticks: number): void {
    this.read();
    this.#ticks = ticks;
  }

  /** Stops the clock until the result is called. */
  hold(): () => void {
    const hold = {};
    this.read();
    this.#holds.add(hold);
    return () => {
      this.read();
      this.#holds.delete(hold);
    };
  }
}

/** As on a stopwatch: 1:07, or with tenths 1:07.4. */
export function formatTime(millis: number, withTenths = false): string {
  const seconds = Math.floor(millis / 1000);
  const tenths = withTenths ? `.${Math.floor(millis / 100) % 10}` : '';
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${tenths}`;
}
