/** Sends actions in the order they came, with one step in flight at a time. */
export class StepQueue<Action> {
  #actions: Action[] = [];
  /** Whether someone waits for an answer to the queued actions. */
  #isUrgent = false;
  #inFlight: Promise<void> | undefined;

  /** A step that fails is not sent again, since it may have been carried out. */
  constructor(
    private readonly send: (actions: Action[]) => Promise<void>,
    private readonly onfail: (error: unknown) => void,
  ) {}

  get unsent(): number {
    return this.#actions.length;
  }

  get inFlight(): Promise<void> | undefined {
    return this.#inFlight;
  }

  push(action: Action): void {
    this.#actions.push(action);
  }

  /** Takes a step, or joins the one in flight. Resolves once all that is queued is answered, or a step has failed. */
  flush(): Promise<void> {
    this.#isUrgent = this.unsent > 0;
    return (this.#inFlight ??= this.#drain());
  }

  async #drain(): Promise<void> {
    try {
      // Actions from one event go together.
      await Promise.resolve();
      do {
        this.#isUrgent = false;
        await this.send(this.#actions.splice(0));
      } while (this.#isUrgent);
    } catch (error) {
      this.onfail(error);
    } finally {
      this.#inFlight = undefined;
    }
  }
}
