import { tick, untrack } from 'svelte';
import type { HeistCell, HeistHint, HeistQuery, HeistTarget, HeistView } from '~/bindings';
import type { Session } from '~/play/session.svelte';
import { cue } from '~/sound';
import { firstLeg } from './hint';
import { isSame, tileAt } from './plan';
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
  hint = $state.raw<HeistHint | { is: 'thinking' }>();
  /** The throw that a hint ends in. It outlasts the hint's line, which goes once it is traced. */
  mark = $state.raw<{ from: HeistCell; at: HeistCell }>();
  /** How many ticks ahead the scrubber looks. */
  scrubbed = $state(0);
  isTouching = $state(false);
  isFrozen = $state(false);

  #forecast = $state.raw<HeistView>();
  /** When the hint that is being followed or was traced ends, and what to do then. */
  #leg: { until: number; end: () => void } | undefined;
  readonly #session: Session<'heist'>;

  constructor(session: Session<'heist'>) {
    this.#session = session;
  }

  readonly stopsTime = $derived(
    this.isTouching || this.isFrozen || this.scrubbed > 0 || Boolean(this.sketch ?? this.aim ?? this.hint),
  );

  /** How far ahead the board looks: to the scrubber, or to the end of the sketch, good or bad. */
  readonly ticksAhead = $derived.by(() => {
    if (this.scrubbed > 0 || !this.sketch) return this.scrubbed;
    return this.sketch.danger === null ? this.sketch.cells.length : this.sketch.danger + 1;
  });

  readonly ahead = $derived.by(() => (this.scrubbed > 0 ? this.#forecast : this.sketch?.tip));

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
    $effect(() => session.onDraw((now) => this.#endLeg(now)));
    $effect(() =>
      session.onUpdate(({ events, isRedrawn }) => {
        const noise = events.find((event) => event.is === 'noise');
        if (noise || isRedrawn || session.isOver) this.mark = undefined;
        if (isRedrawn || session.isOver) return this.#clear();
        // The gap that a coin opens is short, and should test the plan and not the reflexes.
        const isHeard = noise && noise.guard !== null;
        if (isHeard && session.view.route.length === 0 && !session.isReplay) this.isFrozen = true;
      }),
    );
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
    this.#leg = undefined;
    await this.#session.send({ do: 'route', cells });
    if (sketch !== this.sketch) return;
    this.#clear();
    const { mark } = this;
    if (!mark || !isSame(cells.at(-1), mark.from)) return;
    const end = () => {
      if (this.mark === mark) this.hint = { is: 'go', cells: [], throw: mark.at };
    };
    this.#leg = { until: this.#session.tick + cells.length, end };
  }

  stop(): void {
    if (this.#session.view.route.length === 0) return;
    cue(sounds.stop);
    this.#leg = this.hint = undefined;
    void this.#session.offer({ do: 'stop' });
  }

  async throwAt(at: HeistCell): Promise<void> {
    const session = this.#session;
    await session.offer({ do: 'throw', at });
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

  async toggleHint(): Promise<void> {
    this.mark = undefined;
    if (this.hint) return void (this.hint = undefined);
    const thinking = (this.hint = { is: 'thinking' });
    this.sketch = this.aim = undefined;
    const answer = await this.#askNow({ ask: 'hint' });
    if (answer.is !== 'hint' || this.hint !== thinking) return;
    cue(answer.hint.is === 'go' ? sounds.hint : sounds.warn);
    const hint = (this.hint = firstLeg(answer.hint, this.#session));
    if (hint.is === 'go' && hint.throw)
      this.mark = { from: hint.cells.at(-1) ?? this.#session.view.thief, at: hint.throw };
  }

  /** Lets time run, with whatever is on show: a sketch, a hint, or the route as it was. */
  go(): void {
    if (this.sketch) return void this.walk();
    const { hint } = this;
    cue(sounds.go);
    this.#session.begin();
    if (hint?.is === 'go') {
      void this.#session.send(hint.cells.length > 0 ? { do: 'route', cells: hint.cells } : { do: 'stop' });
      this.#clear();
      const { scene, view } = this.#session;
      const isLast = !hint.throw && tileAt(scene.tiles, hint.cells.at(-1) ?? view.thief) === 'exit';
      if (!isLast) this.#follow(view.tick + hint.cells.length, hint.throw);
    } else {
      this.aim = this.hint = undefined;
      this.isFrozen = false;
    }
  }

  freeze(): void {
    cue(sounds.freeze);
    this.isFrozen = true;
  }

  /** Puts away what is on show, and leaves time stopped. */
  cancel(): void {
    this.sketch = this.aim = this.hint = this.mark = undefined;
    this.isFrozen = true;
  }

  /** A hint is exact to the tick, so its throw is made on time, and the clock stops where it ends. */
  #follow(until: number, target: HeistCell | null): void {
    const end = () => {
      if (!target) return void (this.isFrozen = true);
      void this.#session.send({ do: 'throw', at: target });
      this.#follow(until + 1, null);
    };
    this.#leg = { until, end };
  }

  #endLeg(now: number): void {
    const leg = this.#leg;
    if (!leg || now < leg.until) return;
    this.#session.follow(leg.until);
    this.#leg = undefined;
    leg.end();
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
    this.sketch = this.aim = this.hint = this.#leg = undefined;
    this.isFrozen = false;
    this.scrubbed = 0;
  }
}
