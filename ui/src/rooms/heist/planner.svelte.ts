import { tick, untrack } from 'svelte';
import type { HeistCell, HeistLeg, HeistQuery, HeistTarget, HeistView } from '~/bindings';
import type { Session } from '~/play/session.svelte';
import { cue } from '~/sound';
import { Hints } from './hints.svelte';
import { pauseAfter, ticksOfWork, type Pause } from './pause';
import { isSame } from './plan';
import { Sketch } from './sketch.svelte';
import { sounds } from './sounds';

const REWIND_SECONDS = 3;

export function rewind(session: Session<'heist'>): void {
  cue(sounds.rewind);
  void session.rewind(session.tick - REWIND_SECONDS * session.ticksPerSecond);
}

/** What the player is thinking of doing. Time stands still for all of it. */
export class Planner {
  sketch = $state.raw<Sketch>();
  aim = $state.raw<{ targets: HeistTarget[]; cursor?: HeistCell }>();
  /** How many ticks ahead the scrubber looks. */
  scrubbed = $state(0);
  isTouching = $state(false);
  pause = $state<Pause>();
  readonly hints: Hints;

  #forecast = $state.raw<HeistView>();
  /** What a hint still has to do once the thief has nothing left to walk or throw. */
  #onArrival = $state.raw<() => void>();
  readonly #session: Session<'heist'>;

  constructor(session: Session<'heist'>) {
    this.#session = session;
    this.hints = new Hints(session);
  }

  /** Whether a sketch, an aim or a hint is on show. */
  readonly isPlanning = $derived.by(() => Boolean(this.sketch ?? this.aim ?? this.hints.shown));

  readonly stopsTime = $derived(
    this.isTouching || this.isPlanning || this.scrubbed > 0 || Boolean(this.pause),
  );

  /** How far ahead the board looks: to the scrubber, or to the end of the sketch, good or bad. */
  readonly ticksAhead = $derived.by(() => {
    if (this.scrubbed > 0 || !this.sketch) return this.scrubbed;
    return this.sketch.danger === null ? this.sketch.cells.length : this.sketch.danger + 1;
  });

  readonly ahead = $derived.by(() => (this.scrubbed > 0 ? this.#forecast : this.sketch?.tip));

  /** A sketch looks as far as its capture, but the scrubber may look past one. */
  readonly doom = $derived.by(() => {
    if (this.scrubbed === 0) return this.sketch?.danger == null ? undefined : 'then';
    return this.#forecast?.caught && !this.#session.isOver ? 'by-then' : undefined;
  });

  /** Ties the planner to the clock. Call it while a component starts. */
  start(): void {
    const session = this.#session;

    $effect(() => (this.stopsTime ? this.#hold() : undefined));
    $effect(() => {
      const ticks = this.scrubbed;
      if (ticks === 0) return void (this.#forecast = undefined);
      void this.#askNow({ ask: 'forecast', from: ticks, ticks }).then((answer) => {
        if (answer.is === 'forecast' && ticks === this.scrubbed) this.#forecast = answer.views[0];
      });
    });
    if (session.isReplay) return;

    // Time may have to stop where his work ends, and a slow reply must not cost a tick.
    $effect(() => {
      const ticks = ticksOfWork(session.view) || (this.#onArrival ? 1 : Infinity);
      session.runsUntil = session.tick + ticks;
    });
    $effect(() => {
      let before = untrack(() => session.view);
      return session.onUpdate((update) => {
        this.hints.see(update);
        if (update.isRedrawn || session.isOver) this.#clear();
        else this.#react(pauseAfter(update.events, before, session.view));
        before = session.view;
      });
    });
    $effect(() => () => this.hints.hide());
  }

  /** Starts a sketch, which a hint stays beside so that it can be traced. */
  draw(stroke?: HeistCell[]): Sketch {
    this.aim = undefined;
    return (this.sketch = new Sketch(this.#session, stroke));
  }

  async walk(): Promise<void> {
    const { sketch } = this;
    const cells = await sketch?.finish();
    if (!cells || sketch !== this.sketch) return;
    if (cells.length === 0) {
      this.sketch = undefined;
      return this.stop();
    }
    cue(sounds.go);
    this.#stray();
    await this.#session.send({ do: 'route', cells });
    if (sketch !== this.sketch) return;
    this.#clear();
    const { mark } = this.hints;
    if (mark?.throw && isSame(cells.at(-1), mark.waypoint)) this.#onArrival = () => this.hints.remind(mark);
  }

  stop(): void {
    const { view } = this.#session;
    if (view.route.length === 0) return;
    cue(sounds.stop);
    // Waiting for the reply could cost a tick.
    this.pause ??= pauseAfter([], view, { ...view, route: [] });
    this.#stray();
    this.hints.hide();
    void this.#session.offer({ do: 'stop' });
  }

  /** Passes the turn, and leaves time stopped. */
  async swap(): Promise<void> {
    const turn = () => this.#session.view.pair?.isPartnersTurn;
    const before = turn();
    this.sketch = this.aim = undefined;
    this.pause ??= 'asked';
    await this.#session.offer({ do: 'swap' });
    // A stroke that was begun meanwhile is for the other thief.
    if (turn() === before) return void (this.sketch = undefined);
    this.#stray();
    this.hints.hide();
  }

  async throwAt(at: HeistCell): Promise<void> {
    const session = this.#session;
    await session.offer({ do: 'throw', at });
    this.hints.stray();
    if (!session.view.throwing) return;
    // A rewind leaves the rest of the route that failed.
    if (session.isWaiting && session.view.route.length > 0) void session.offer({ do: 'stop' });
    session.begin();
    this.#clear();
  }

  async toggleAim(): Promise<void> {
    if (this.aim) return void (this.aim = undefined);
    const aim = (this.aim = { targets: [] });
    this.sketch = undefined;
    const answer = await this.#askNow({ ask: 'aim' });
    if (answer.is === 'aim' && this.aim === aim) this.aim = { targets: answer.targets };
  }

  hint(): void {
    this.sketch = this.aim = undefined;
    void this.hints.next();
  }

  /** Lets time run, with whatever is on show: a sketch, a hint's route, or the route as it was. */
  go(): void {
    if (this.sketch) return void this.walk();
    const { shown } = this.hints;
    cue(sounds.go);
    if (shown?.is === 'route') return void this.#follow(shown.leg);
    this.#session.begin();
    this.hints.hide();
    this.aim = this.pause = undefined;
  }

  freeze(): void {
    cue(sounds.freeze);
    this.pause ??= 'asked';
  }

  /** Puts away what is on show, and leaves time stopped. */
  cancel(): void {
    this.sketch = this.aim = undefined;
    this.hints.putAway();
    this.pause ??= 'asked';
  }

  /** A hint is exact to the tick, so its throw or swap is made on time, and the clock stops where it ends. */
  async #follow(leg: HeistLeg): Promise<void> {
    const [session, { shown }] = [this.#session, this.hints];
    this.#onArrival = undefined;
    await session.send(leg.cells.length > 0 ? { do: 'route', cells: leg.cells } : { do: 'stop' });
    if (shown !== this.hints.shown) return;
    this.#clear();
    this.hints.advance();
    const rest = () => (this.pause ??= 'asked');
    this.#onArrival = () => {
      if (leg.throw) {
        this.pause = undefined;
        this.#onArrival = rest;
        return void session.send({ do: 'throw', at: leg.throw });
      }
      rest();
      if (leg.swap) void session.send({ do: 'swap' });
    };
    this.#react();
  }

  #react(pause?: Pause): void {
    this.pause = pause ?? this.pause;
    const arrive = this.#onArrival;
    if (!arrive || ticksOfWork(this.#session.view) > 0) return;
    this.#onArrival = undefined;
    arrive();
  }

  /** A move of the player's own ends any hint that is being followed. */
  #stray(): void {
    this.#onArrival = undefined;
    this.hints.stray();
  }

  /** Stops the clock and brings the rules up to it, so that what is asked holds for what is then sent. */
  #hold(): () => void {
    return untrack(() => {
      const release = this.#session.hold();
      this.#session.follow(this.#session.now());
      return release;
    });
  }

  /** Asks once the clock has been stopped for it. */
  async #askNow(query: HeistQuery) {
    await tick();
    return this.#session.ask(query);
  }

  #clear(): void {
    this.sketch = this.aim = this.pause = this.#onArrival = undefined;
    this.hints.hide();
    this.scrubbed = 0;
  }
}
