import { transport } from '#transport';
import type { Commands, Failure, FailureCode } from '~/bindings';
import { formatFailure } from '~/messages';

export type Arguments<C extends keyof Commands> = Commands[C]['arguments'];
export type Reply<C extends keyof Commands> = Commands[C]['reply'];

/** A command's failure. Its message is a sentence for the player. */
export class CommandError extends Error {
  readonly code: FailureCode;

  constructor(failure: Failure) {
    super(formatFailure(failure));
    this.code = failure.code;
  }
}

const damage = new EventTarget();

/** Runs a backend command. */
export async function call<C extends keyof Commands>(
  command: C,
  ...[args]: Arguments<C> extends null ? [] : [Arguments<C>]
): Promise<Reply<C>> {
  try {
    return (await transport.call(command, args ?? null)) as Reply<C>;
  } catch (thrown) {
    const error = new CommandError(
      isFailure(thrown) ? thrown : { code: 'internal', message: String(thrown) },
    );
    if (error.code === 'damaged') damage.dispatchEvent(new Event('found'));
    throw error;
  }
}

/** Tells `listener` when any command finds the database damaged. Returns the listener's removal. */
export function onDamage(listener: () => void): () => void {
  damage.addEventListener('found', listener);
  return () => damage.removeEventListener('found', listener);
}

export const { canBuzz, onArrival, onBackButton, onSuspend, shareText, toggleFullScreen } = transport;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function isFailure(thrown: unknown): thrown is Failure {
  return typeof thrown === 'object' && thrown !== null && 'code' in thrown && 'message' in thrown;
}
