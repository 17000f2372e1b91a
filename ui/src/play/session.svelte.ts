import type { PlayAction, PlayFrame, Started, Timed } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import { formatMessage } from '~/messages';
import { call } from '~/platform';
import { Clock } from './clock';
import { Position, type Dress, type Of, type RulesName } from './position.svelte';
import { StepQueue } from './steps';

export type { RulesName };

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
 * The page's end of an open game. It keeps the clock, stamps actions with it, and asks for steps as they fall due.
 * A turn-based game sends nothing and draws no frames while the player does nothing.
 */
export class Session<R extends RulesName> extends Position<R> {
  /** Whether a real-time game's clock still waits for the first input, or for `begin`. */
  isWaiting = $state(false);
  /** Whether a dialog or the system has paused the game. */
  isPaused = $state(false);
  /** Set it while the board needs its room after an ending, and the ending's panel waits. */
  isShowingEnding = $state(false);

  /** A command costs more script than drawing its reply, so quicker ticks go to the rules in batches. */
  stepsASecond = 30;

  readonly id: number;
  readonly ticksPerSecond: number;
  readonly isRealTime: boolean;

  readonly #clock: Clock;
  readonly #steps = new StepQueue<Timed<PlayAction>>(
    async (actions) => {
      const frame = await call('play.step', { session: this.id, actions, until: Math.floor(this.now()) });
      this.#hasChanged ||= actions.length > 0 || frame.tick !== this.tick;
      this.#show(frame);
    },
    (error) => {
      this.#endStall ??= this.#clock.hold();
      notices.fail(error);
    },
  );
  /** Whether the game has moved on since it was last saved at rest. */
  #hasChanged = false;
  #isClosed = false;
  #searches = 0;
  #animationFrame: number | undefined;
  #endWait: (() => void) | undefined;
  /** Whether nothing has been done since the game started over. */
  #hasJustRestarted = $state(false);
  /** After a step has failed, time stands still until one succeeds. */
  #endStall: (() => void) | undefined;
  #updateListeners: ((update: Update<R>) => void)[] = [];
  #drawListeners: ((now: number) => void)[] = [];

  constructor(started: Started, dress?: Dress<R>) {
    super(started, dress);
    const { session, ticksPerSecond, isRealTime, replayTicks, frame } = started;
    this.id = session;
    this.ticksPerSecond = ticksPerSecond;
    this.isRealTime = isRealTime;
    this.#clock = new Clock(ticksPerSecond);
    this.#clock.set(frame.tick);
    this.#wait();
    this.#show(frame);
    // A solver's run may take no time, and then no tick would come to play it.
    if (replayTicks === 0) void this.#steps.flush();
  }

  /** Whether `undo` would bring back the game that was just started over. */
  get canUndoRestart(): boolean {
    return this.#hasJustRestarted && this.canUndo && !this.isReplay;
  }

  set speed(times: number) {
    this.#clock.read();
    this.#clock.speed = times;
  }

  /** Keeps the clock from passing `tick`, however late the reply that reaches it. */
  set runsUntil(tick: number) {
    this.#clock.read();
    this.#clock.end = tick;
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
    return this.#steps.unsent;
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

  /** Resolves once the step in flight, if there is one, has been answered. */
  async settle(): Promise<void> {
    await this.#steps.inFlight;
  }

  /** Asks about the position that all earlier actions have led to. A `lesson` asks in its own name. */
  async ask(query: Of<R, 'query'>, { lesson = false } = {}): Promise<Of<R, 'answer'>> {
    await this.settle();
    return (await call('play.ask', { session: this.id, query, lesson })) as Of<R, 'answer'>;
  }

  /** As `ask`, for what may take long. Once `signal` aborts, the rules stop searching and there is no answer. */
  async search(query: Of<R, 'query'>, signal: AbortSignal): Promise<Of<R, 'answer'> | undefined> {
    await this.settle();
    if (signal.aborted) return;
    const search = { session: this.id, search: ++this.#searches };
    const cancel = () => void call('play.cancel', search);
    signal.addEventListener('abort', cancel);
    try {
      const answer = await call('play.ask', { ...search, query });
      return signal.aborted ? undefined : (answer as Of<R, 'answer'>);
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  /** Starts a real-time clock without an input. */
  begin(): void {
    this.#endWait?.();
    this.#endWait = undefined;
    this.isWaiting = false;
  }

  /** Stops time until the result is called, and saves a real-time game. Inputs still arrive, at the present tick. */
  hold(): () => void {
    const release = this.#clock.hold();
    if (this.unsent > 0) void this.#steps.flush();
    else this.#saveAtRest();
    return () => {
      release();
      // Not at once: an effect's teardown would read `isOver` as it was a change ago.
      queueMicrotask(() => this.#animate());
    };
  }

  /** Moves a held replay on to `tick`, as for a ghost that follows another session's clock. */
  follow(tick: number): void {
    this.#clock.set(tick);
    if (this.#isBehind()) void this.#steps.flush();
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
    await this.#steps.flush();
    await call('play.saveAll');
    this.unsaved = null;
  }

  async close(): Promise<void> {
    this.#clock.hold();
    this.#isClosed = true;
    this.#updateListeners = this.#drawListeners = [];
    // A step that fails leaves the actions behind it in the queue.
    do await this.#steps.flush();
    while (this.unsent > 0);
    await call('play.close', this.id);
  }

  #wait(): void {
    if (!this.isRealTime || this.isReplay) return;
    this.#endWait ??= this.hold();
    this.isWaiting = true;
  }

  #turnBack(action: PlayAction, tick: number): Promise<void> {
    this.#steps.push({ tick: 0, input: action });
    this.#clock.set(tick);
    this.win = undefined;
    this.#wait();
    return this.#steps.flush();
  }

  #act(action: PlayAction): Promise<void> {
    this.#enqueue(action);
    return this.#steps.flush();
  }

  #enqueue(action: PlayAction): void {
    this.#hasJustRestarted = false;
    this.#steps.push({ tick: Math.floor(this.now()), input: action });
  }

  #show(frame: PlayFrame): void {
    this.#endStall?.();
    this.#endStall = undefined;
    // Only a restart that is undone puts the rules ahead of the clock.
    if (frame.scene !== null && this.unsent === 0 && frame.tick > this.now()) this.#clock.set(frame.tick);
    this.update(frame);
    if (this.isRealTime) this.#clock.limit = frame.tick + 1 + Math.ceil(LEAD_SECONDS * this.ticksPerSecond);

    const update = {
      events: frame.events as Of<R, 'event'>[],
      isRedrawn: frame.scene !== null,
      refusal: frame.refusalText ? formatMessage(frame.refusalText) : null,
    };
    for (const listener of this.#updateListeners) listener(update);
    this.#saveAtRest();
    this.#animate();
  }

  /** The backend saves a real-time game as its time passes, which leaves out what was done just before it stopped. */
  #saveAtRest(): void {
    if (!this.isRealTime || this.isReplay || this.#isClosed) return;
    if (this.#clock.isRunning || !this.#hasChanged) return;
    this.#hasChanged = false;
    // A game that is known to be unsaved has a notice already, with a way to try again.
    call('play.saveAll').catch((error) => this.unsaved ?? notices.fail(error));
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
      if (isDue && this.#clock.isRunning && !this.#steps.inFlight) void this.#steps.flush();
      this.#animate();
    });
  }
}
