import { t } from '~/messages';
import { messageOf } from '~/platform';
import { Stack } from '~/state/stack.svelte';

export interface Notice {
  text: string;
  isBad?: boolean;
  /** Stays as long as a bad one, or one with a button. */
  lingers?: boolean;
  /** A button beside the text, usually Undo. */
  action?: { label: string; run: () => unknown };
}

const PLAIN_MS = 3000;
const LINGERING_MS = 8000;

class Notices {
  current = $state.raw<Notice>();
  /** Not state, which an effect's teardown would read as it was a change ago. */
  #latest: Notice | undefined;
  #timer: number | undefined;

  show(notice: Notice): void {
    this.current = this.#latest = notice;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(
      () => this.dismiss(),
      notice.action || notice.isBad || notice.lingers ? LINGERING_MS : PLAIN_MS,
    );
  }

  /** Tells of something done, with a button that undoes it. The result withdraws the offer. */
  undoable(text: string, undo: () => unknown): () => void {
    const notice = { text, action: { label: t.shell.undo, run: undo } };
    this.show(notice);
    return () => this.#latest === notice && this.dismiss();
  }

  /** Tells the player why something failed. A rejection that nobody catches ends up here too. */
  fail(error: unknown): void {
    this.show({ text: messageOf(error), isBad: true });
  }

  dismiss(): void {
    this.current = undefined;
  }
}

export const notices = new Notices();

/** The open dialogs. Notices show in the top one, since all else is inert. Keys should be ignored while there is one. */
export const dialogs = new Stack<symbol>();
