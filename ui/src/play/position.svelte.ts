import type { Failure, PlayFrame, RulesTypes, Started, Status, Win } from '~/bindings';

export type RulesName = keyof RulesTypes;
export type Of<R extends RulesName, Part extends keyof RulesTypes[R]> = RulesTypes[R][Part];

/** Changes how a scene looks, and nothing that the rules go by. */
export type Dress<R extends RulesName> = (scene: Of<R, 'scene'>) => Of<R, 'scene'>;

/** An open game as the rules last told it, as state to draw from. */
export class Position<R extends RulesName> {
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

  /** The length of the run, if this is a replay. A replay ignores inputs. */
  readonly replayTicks: number | null;

  readonly #dress: Dress<R>;

  constructor({ frame, replayTicks }: Started, dress: Dress<R> = (scene) => scene) {
    this.#dress = dress;
    this.replayTicks = replayTicks;
    this.scene = $state.raw(dress(frame.scene as Of<R, 'scene'>));
    this.view = $state.raw(frame.view as Of<R, 'view'>);
  }

  get isReplay(): boolean {
    return this.replayTicks !== null;
  }

  protected update(frame: PlayFrame): void {
    if (frame.scene !== null) this.scene = this.#dress(frame.scene as Of<R, 'scene'>);
    this.view = frame.view as Of<R, 'view'>;
    this.tick = frame.tick;
    if (frame.status.is !== 'playing' || this.status.is !== 'playing') this.status = frame.status;
    this.isOver = frame.isOver || frame.tick >= (this.replayTicks ?? Infinity);
    this.isOutOfTime = frame.isOutOfTime ?? false;
    this.canUndo = frame.canUndo;
    this.canRedo = frame.canRedo;
    if (frame.win) this.win = frame.win;
    this.unsaved = frame.unsaved;
  }
}
