import type { Kept, MergeReport, PendingDocument } from '~/bindings';
import { notices, type Notice } from '~/kit/notices.svelte';
import { Stack } from '~/state/stack.svelte';
import { formatMessage, t } from '~/messages';
import { CommandError, call, messageOf } from '~/platform';
import { navigation } from '~/state/navigation.svelte';
import { player } from '~/state/player.svelte';
import { ITEM_ROOMS } from '~/state/rooms';

/** Uses a pending in the open screen and says true, or says false to have it stored and opened. */
type Claim = (pending: PendingDocument) => boolean | Promise<boolean>;

export type Sheet =
  | { is: 'open' }
  | { is: 'share'; pending: PendingDocument }
  /** `onmerged` may tidy the merged data before the page reads it, and say what it did. */
  | { is: 'backup'; pending: PendingDocument; onmerged?: () => Promise<Notice | undefined> }
  | { is: 'merged'; report: MergeReport }
  | { is: 'refused' | 'too-big'; why: string }
  | { is: 'warnings'; warnings: string[] };

/** The page's side of the one door for files, in and out. */
class Exchange {
  sheet = $state.raw<Sheet>();
  #claims = new Stack<Claim>();
  #arrivals = Promise.resolve();

  /** Asks for a file or a share code. */
  open(): void {
    this.sheet = { is: 'open' };
  }

  /** Goes straight to the system's file picker. */
  pick(): Promise<boolean> {
    return this.receive(call('files.pick'));
  }

  /** Offers a pending as a share code and as files. */
  async share(pending: Promise<PendingDocument>): Promise<void> {
    this.sheet = { is: 'share', pending: await pending };
  }

  /** Saves a picture that the page drew. */
  async savePicture(title: string, canvas: HTMLCanvasElement): Promise<void> {
    const png = canvas.toDataURL('image/png').replace(/^.*,/, '');
    if (await call('files.savePicture', { title, png })) notices.show({ text: t.files.saved });
  }

  /** Gives `claim` the first look at all that arrives, until the result is called. Use it in an `$effect`. */
  claim(claim: Claim): () => void {
    return this.#claims.push(claim);
  }

  /** Takes in a pending from any source. Resolves to false if there was none. */
  async receive(arriving: Promise<PendingDocument | null>): Promise<boolean> {
    try {
      const pending = await arriving;
      if (!pending) return false;
      if (pending.kind === 'backup') {
        // No game may be open on data that is about to change.
        if (navigation.route.room !== 'settings') navigation.go({ room: 'hideout' });
        this.sheet = { is: 'backup', pending };
        return true;
      }
      this.sheet = undefined;
      if (!(await this.#claims.top?.(pending))) await keep(pending);
      const warnings = pending.warningTexts.map(formatMessage);
      if (warnings.length > 0) this.sheet = { is: 'warnings', warnings };
    } catch (error) {
      const needsFit = error instanceof CommandError && error.code === 'needs-fit';
      this.sheet = { is: needsFit ? 'too-big' : 'refused', why: messageOf(error) };
    }
    return true;
  }

  /** Takes in the files that were dropped on the window or opened from the system, one at a time. */
  receiveArrivals(): void {
    this.#arrivals = this.#arrivals.then(async () => {
      while (!this.#awaitsAnswer && (await this.receive(call('files.arrived'))));
    });
  }

  /** Whether a sheet tells of the last file, which the next one must not sweep away. */
  get #awaitsAnswer(): boolean {
    return !!this.sheet && this.sheet.is !== 'open' && this.sheet.is !== 'share';
  }
}

async function keep({ ticket, titleText }: PendingDocument): Promise<void> {
  const kept = await call('files.keep', ticket);
  await player.refresh();
  // A run's own screen says what it is.
  if (!('run' in kept)) notices.show({ text: t.files.opened({ title: formatMessage(titleText) }) });
  goTo(kept);
}

/** Opens something that was just stored or brought back. */
export function goTo(kept: Kept): void {
  if (kept.is === 'level' && kept.run) navigation.go({ room: 'run', id: kept.run });
  else if (kept.is === 'level') navigation.play(kept.game, kept.level);
  else navigation.go({ room: ITEM_ROOMS[kept.kind], id: kept.id });
}

export const exchange = new Exchange();
