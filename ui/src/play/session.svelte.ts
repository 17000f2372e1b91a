import type { Failure, PlayAction, PlayFrame, RulesTypes, Started, Status, Timed, Win } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import { call } from '~/platform';
import { Clock } from './clock';

export type RulesName = keyof RulesTypes;
type Of<R extends RulesName, Part extends keyof RulesTypes[R]> = RulesTypes[R][Part];

/** What one reply from the rules brought. */
export interface Update<R extends RulesName> {
  events: Of<R, 'event'>[];
  /** Whether `scene` is new. It then already includes the events. */
  isRedrawn: boolean;
  refusal: string | null;
}

/** How far the page's clock may run ahead of the rules' last reply. */
const LEAD_SECONDS = 0.25;

/**
 * The page's end of an open game. It stamps actions with its clock and keeps one step in flight.
 * A turn-based game sends nothing and draws no frames while the player does nothing.
 */
export class Session<R extends RulesName> {
  scene: Of<R, 'scene'>;
  view: Of<R, 'view'>;
  /** The tick that `view` shows. */
  tick = $state(0);
  status = $state.raw<Status>({ is: 'playing' });
  isOver = $state(false);
  /** Whether the game was lost only by lasting longer than a run may. */
  isOutOfTime = $state(false);
  canUndo = $state(false);
  canRedo = $state(false);
  /** A win that the player has yet to be told of, or is being told of. */
  win = $state.raw<Win>();
  unsaved = $state.raw<Failure | null>(null);
  /** Whether a real-time game's clock still waits for the first input, or for `begin`. */
  isWaiting = $state(false);
  /** Whether a dialog or the system has paused the game. */
  isPaused = $state(false);
  /** Set it while the board plays out an ending, and the win or loss panel waits. */
  isShowingEnding = $state(false);

  /** A command costs more script than drawing its reply, so quicker ticks go to the rules in batches. */
  stepsASecond = 30;

  readonly id: number;
  readonly ticksPerSecond: number;
  readonly isRealTime: boolean;
  /** The length of the run, if this is a replay. A replay ignores inputs. */
  readonly replayTicks: number | null;

  readonly #clock: Clock;
  #queue: Timed<PlayAction>[] = [];
  /** Whether someone waits for an answer to the queue. */
  #isUrgent = false;
  #inFlight: Promise<void> | undefined;
  #animationFrame: number | undefined;
  #endWait: (() => void) | undefined;
  /** Whether nothing has been done since the game started over. */
  #hasJustRestarted = $state(false);
  /** After a step has failed, time stands still until one succeeds. */
  #endStall: (() => void) | undefined;
  #updateListeners: ((update: Update<R>) => void)[] = [];
  #drawListeners: ((now: number) => void)[] = [];

  constructor({ session, ticksPerSecond, isRealTime, replayTicks, frame }: Started) {
    this.id = session;
    this.ticksPerSecond = ticksPerSecond;
    this.isRealTime = isRealTime;
    this.replayTicks = replayTicks;
    this.scene = $state.raw(frame.scene as Of<R, 'scene'>);
    this.view = $state.raw(frame.view as Of<R, 'view'>);
    this.#clock = new Clock(ticksPerSecond);
    this.#clock.set(frame.tick);
    this.#wait();
    this.#show(frame);
    // A solver's run may take no time, and then no tick would come to play it.
    if (replayTicks === 0) void this.#step();
  }

  get isReplay(): boolean {
    return this.replayTicks !== null;
  }

  /** Whether `undo` would bring back the game that was just started over. */
  get canUndoRestart(): boolean {
    return this.#hasJustRestarted && this.canUndo && !this.isReplay;
  }

  set speed(times: number) {
    this.#clock.read();
    this.#clock.speed = times;
  }

  /** The page's time in ticks, with a fraction. `now() - tick` says how far to interpolate. */
  now(): number {
    return this.#clock.read();
  }

  /** Resolves once the rules have answered. */
  send(input: Of<R, 'input'>): Promise<void> {
    this.begin();
    return this.offer(input);
  }

  /** As `send`, but a clock that waits for the first input goes on waiting. */
  offer(input: Of<R, 'input'>): Promise<void> {
    return this.#act({ do: 'input', input });
  }

  /** For movement that the page draws ahead of the rules. It is stamped now, and goes with the next step. */
  stream(input: Of<R, 'input'>): void {
    this.begin();
    this.#enqueue({ do: 'input', input });
  }

  /** How many of the latest actions have yet to leave. When a reply comes, it answers all the others. */
  get unsent(): number {
    return this.#queue.length;
  }

  /** For turn-based play, and for a restart. A real-time game goes back with `rewind`. */
  undo(): Promise<void> {
    return this.#act({ do: 'undo' });
  }

  redo(): Promise<void> {
    return this.#act({ do: 'redo' });
  }

  /** Goes back to a tick, and waits there. In a replay, it seeks either way. */
  rewind(to: number): Promise<void> {
    return this.#turnBack({ do: 'rewind', to: Math.max(to, 0) }, Math.max(to, 0));
  }

  restart(): Promise<void> {
    [this.#hasJustRestarted, this.canUndo] = [true, false];
    return this.#turnBack({ do: 'restart' }, 0);
  }

  /** Asks about the position that all earlier actions have led to. */
  async ask(query: Of<R, 'query'>): Promise<Of<R, 'answer'>> {
    await this.#inFlight;
    return (await call('play.ask', { session: this.id, query })) as Of<R, 'answer'>;
  }

  /** Starts a real-time clock without an input. */
  begin(): void {
    this.#endWait?.();
    this.#endWait = undefined;
    this.isWaiting = false;
  }

  /** Stops time until the result is called. Inputs still arrive, at the present tick. */
  hold(): () => void {
    const release = this.#clock.hold();
    if (this.unsent > 0) void this.#step();
    return () => {
      release();
      // Not at once: an effect's teardown would read `isOver` as it was a change ago.
      queueMicrotask(() => this.#animate());
    };
  }

  /** Moves a held replay on to `tick`, as for a ghost that follows another session's clock. */
  follow(tick: number): void {
    this.#clock.set(tick);
    if (this.#isBehind()) void this.#step();
  }

  /** Calls `listener` after each reply, until the result is called. */
  onUpdate(listener: (update: Update<R>) => void): () => void {
    this.#updateListeners = [...this.#updateListeners, listener];
    return () => (this.#updateListeners = this.#updateListeners.filter((other) => other !== listener));
  }

  /** Calls `listener` with `now()` on each animation frame while time runs, until the result is called. */
  onDraw(listener: (now: number) => void): () => void {
    this.#drawListeners = [...this.#drawListeners, listener];
    return () => (this.#drawListeners = this.#drawListeners.filter((other) => other !== listener));
  }

  /** Brings the rules up to the clock, and saves. */
  async save(): Promise<void> {
    await this.#step();
    await call('play.saveAll');
    this.unsaved = null;
  }

  async close(): Promise<void> {
    this.#clock.hold();
    this.#updateListeners = this.#drawListeners = [];
    await this.#step();
    await call('play.close', this.id);
  }

  #wait(): void {
    if (!this.isRealTime || this.isReplay) return;
    this.#endWait ??= this.hold();
    this.isWaiting = true;
  }

  #turnBack(action: PlayAction, tick: number): Promise<void> {
    this.#queue.push({ tick: 0, input: action });
    this.#clock.set(tick);
    this.win = undefined;
    this.#wait();
    return this.#step();
  }

  #act(action: PlayAction): Promise<void> {
    this.#enqueue(action);
    return this.#step();
  }

  #enqueue(action: PlayAction): void {
    this.#hasJustRestarted = false;
    this.#queue.push({ tick: Math.floor(this.now()), input: action });
  }

  #step(): Promise<void> {
    this.#isUrgent = this.unsent > 0;
    return (this.#inFlight ??= this.#drain());
  }

  async #drain(): Promise<void> {
    try {
      // Actions from one event go together.
      await Promise.resolve();
      do {
        const actions = this.#queue.splice(0);
        this.#isUrgent = false;
        this.#show(await call('play.step', { session: this.id, actions, until: Math.floor(this.now()) }));
      } while (this.#isUrgent);
    } catch (error) {
      this.#endStall ??= this.#clock.hold();
      notices.fail(error);
    } finally {
      this.#inFlight = undefined;
    }
  }

  #show(frame: PlayFrame): void {
    this.#endStall?.();
    this.#endStall = undefined;
    if (frame.scene !== null) this.scene = frame.scene as Of<R, 'scene'>;
    // Only a restart that is undone puts the rules ahead of the clock.
    if (frame.scene !== null && this.unsent === 0 && frame.tick > this.now()) this.#clock.set(frame.tick);
    this.view = frame.view as Of<R, 'view'>;
    this.tick = frame.tick;
    if (frame.status.is !== 'playing' || this.status.is !== 'playing') this.status = frame.status;
    this.isOver = frame.isOver || frame.tick >= (this.replayTicks ?? Infinity);
    this.isOutOfTime = frame.isOutOfTime ?? false;
    this.canUndo = frame.canUndo;
    this.canRedo = frame.canRedo;
    if (frame.win) this.win = frame.win;
    this.unsaved = frame.unsaved;
    if (this.isRealTime) this.#clock.limit = frame.tick + 1 + Math.ceil(LEAD_SECONDS * this.ticksPerSecond);

    const update = {
      events: frame.events as Of<R, 'event'>[],
      isRedrawn: frame.scene !== null,
      refusal: frame.refusal,
    };
    for (const listener of this.#updateListeners) listener(update);
    this.#animate();
  }

  #isBehind(ticks = 1): boolean {
    return !this.isOver && Math.floor(this.now()) >= this.tick + ticks;
  }

  #animate(): void {
    const moves = (this.isRealTime || this.isReplay) && this.#clock.isRunning && !this.isOver;
    if (!moves || this.#animationFrame !== undefined) return;
    this.#animationFrame = requestAnimationFrame(() => {
      this.#animationFrame = undefined;
      for (const listener of this.#drawListeners) listener(this.now());
      const isDue = this.#isBehind(Math.ceil(this.ticksPerSecond / this.stepsASecond));
      if (isDue && this.#clock.isRunning && !this.#inFlight) void this.#step();
      this.#animate();
    });
  }
}
