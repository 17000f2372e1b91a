import { untrack } from 'svelte';
import type { PickpocketInput } from '~/bindings';
import type { Point } from '~/gestures';
import { STEPS, isPlainKey } from '~/kit/keys';
import type { Session } from '~/play/session.svelte';

/** How far a held key moves the hand in a tick. */
const KEY_SPEED = { usual: 42, creeping: 18 };
/** The hand moves in steps of this many units, a fraction of a pixel. Finer ones would fill a code with noise. */
const GRAIN = 8;

const inGrains = (units: number) => Math.trunc(units / GRAIN) * GRAIN;
const sum = (points: Point[]) => points.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }), { x: 0, y: 0 });

/** Where to draw what can be moved. Without a decoy, its place means nothing. */
export interface Things {
  item: Point;
  decoy: Point;
  holdsDecoy: boolean;
}

/** Sends the player's movement to the rules, and shows it before they answer. */
export class Input {
  readonly #session: Session<'pickpocket'>;
  #unanswered = $state.raw<PickpocketInput[]>([]);
  /** What rounding has left over, so that a slow drag is not lost. */
  #fraction: Point = { x: 0, y: 0 };
  #heldKeys: Record<string, Point | undefined> = {};
  #isCreeping = false;
  #keysReadAt: number;
  #releaseClock: (() => void) | undefined;

  constructor(session: Session<'pickpocket'>) {
    this.#session = session;
    this.#keysReadAt = session.tick;
  }

  get things(): Things {
    const { item, balance } = this.#session.view;
    const [x, y] = balance?.decoy ?? item;
    const things = {
      item: { x: item[0], y: item[1] },
      decoy: { x, y },
      holdsDecoy: balance?.holdsDecoy ?? false,
    };
    for (const input of this.isFree ? this.#unanswered : []) {
      const held = things.holdsDecoy ? 'decoy' : 'item';
      if (input === 'switch') things.holdsDecoy = !things.holdsDecoy;
      else if (typeof input === 'object' && 'move' in input) {
        things[held] = sum([things[held], { x: input.move[0], y: input.move[1] }]);
      }
    }
    return things;
  }

  /** Whether there is an item for the player to move. */
  get isFree(): boolean {
    const { view, isReplay } = this.#session;
    return !isReplay && (view.phase === 'ready' || view.phase === 'lifting');
  }

  /** Follows the session until the result is called. */
  listen(): () => void {
    const stops = [
      this.#session.onUpdate(() => {
        this.#forgetAnswered();
        this.#mindClock();
      }),
      this.#session.onDraw((now) => this.#followKeys(now)),
      () => this.#startClock(),
    ];
    untrack(() => this.#mindClock());
    return () => stops.forEach((stop) => stop());
  }

  move(by: Point): void {
    if (!this.isFree) return;
    const wanted = sum([by, this.#fraction]);
    const whole = { x: inGrains(wanted.x), y: inGrains(wanted.y) };
    this.#fraction = { x: wanted.x - whole.x, y: wanted.y - whole.y };
    if (whole.x === 0 && whole.y === 0) return;
    this.#startClock();
    this.#session.stream(this.#noted({ move: [whole.x, whole.y] }));
  }

  /** Taps the mark's shoulder, or changes between the item and the decoy, if the level has either. */
  useOtherHand(): void {
    const { street, balance } = this.#session.view;
    if (!this.isFree) return;
    if (street) void this.#session.send(this.#noted('tap'));
    else if (balance) void this.#session.offer(this.#noted('switch'));
  }

  chooseDecoy(decoy: number): void {
    const { view, scene, unsent } = this.#session;
    const isOffered = scene.pockets[view.pocket]?.swap?.decoys[decoy] !== undefined;
    if (this.isFree && isOffered && view.phase === 'ready' && unsent === 0) {
      void this.#session.offer(this.#noted({ decoy }));
    }
  }

  keyDown(event: KeyboardEvent): void {
    this.#isCreeping = event.shiftKey;
    // By its place on the keyboard, which Shift does not change while it is held.
    const way = STEPS[event.code.replace('Key', '').toLowerCase()];
    if (!isPlainKey(event)) return;
    if (!way) return this.#command(event);
    event.preventDefault();
    this.#heldKeys[event.code] = way;
    this.#session.begin();
    this.#mindClock();
  }

  keyUp(event: KeyboardEvent): void {
    this.#isCreeping = event.shiftKey;
    this.#heldKeys[event.code] = undefined;
  }

  releaseKeys(): void {
    this.#heldKeys = {};
  }

  #command({ code, repeat }: KeyboardEvent): void {
    if (repeat) return;
    if (code === 'Space') this.useOtherHand();
    else if (code.startsWith('Digit')) this.chooseDecoy(Number(code.at(-1)) - 1);
  }

  #noted(input: PickpocketInput): PickpocketInput {
    this.#unanswered = [...this.#unanswered, input];
    return input;
  }

  #forgetAnswered(): void {
    const { unsent, isOver } = this.#session;
    this.#unanswered = isOver || unsent === 0 ? [] : this.#unanswered.slice(-unsent);
  }

  /** A run's time stands still while the player chooses, and until their first move in a pocket. */
  #mindClock(): void {
    const { view, unsent, isReplay } = this.#session;
    const isMoving = unsent > 0 || Object.values(this.#heldKeys).some(Boolean);
    const isIdle = view.phase === 'choosing' || (view.phase === 'ready' && !isMoving);
    if (isIdle && !isReplay) this.#releaseClock ??= this.#session.hold();
    else this.#startClock();
  }

  #startClock(): void {
    this.#releaseClock?.();
    this.#releaseClock = undefined;
  }

  #followKeys(now: number): void {
    const ticks = Math.max(now - this.#keysReadAt, 0);
    this.#keysReadAt = now;
    const way = sum(Object.values(this.#heldKeys).filter((held) => held !== undefined));
    const length = Math.hypot(way.x, way.y);
    if (length === 0) return;
    const scale = (ticks * KEY_SPEED[this.#isCreeping ? 'creeping' : 'usual']) / length;
    this.move({ x: way.x * scale, y: way.y * scale });
  }
}
