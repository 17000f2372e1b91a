import type { FailureCode, Kept, MergeReport, PendingDocument } from '~/bindings';
import { notices, type Notice } from '~/kit/notices.svelte';
import { Stack } from '~/state/stack.svelte';
import { formatMessage, t } from '~/messages';
import { CommandError, call, messageOf } from '~/platform';
import { guest } from '~/state/guest.svelte';
import { navigation } from '~/state/navigation.svelte';
import { player } from '~/state/player.svelte';
import { editorRoute, ITEM_ROOMS } from '~/state/rooms';

/** Uses a pending in the open screen and says true, or says false to have it stored and opened. */
type Claim = (pending: PendingDocument) => boolean | Promise<boolean>;

export type Sheet =
  | { is: 'open' }
  | { is: 'share' | 'alias'; pending: PendingDocument }
  /** `onmerged` may tidy the merged data before the page reads it, and say what it did. */
  | { is: 'backup'; pending: PendingDocument; onmerged?: () => Promise<Notice | undefined> }
  | { is: 'merged'; report: MergeReport }
  | { is: 'refused' | 'too-big'; why: string; retry?: () => Promise<void> }
  | { is: 'warnings'; warnings: string[] };

/** The failures that trying again, or a later version, will not mend. */
const LASTING: FailureCode[] = ['invalid', 'too-large', 'needs-fit', 'not-found'];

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

  /** Offers a pending as a link, a share code and files. */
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
  async receive(arriving: Promise<PendingDocument | null>, { isFromSystem = false } = {}): Promise<boolean> {
    try {
      const pending = await arriving;
      if (!pending) return false;
      // A link that was tapped elsewhere must not change what is open, so no screen can claim it.
      await this.#open(pending, isFromSystem && pending.isText ? undefined : this.#claims.top);
    } catch (error) {
      this.#refuse(error);
    }
    return true;
  }

  /** Takes in the files and links that were dropped on the window or opened from the system, one at a time. */
  receiveArrivals(): Promise<void> {
    return this.#inTurn(async () => {
      while (!this.#awaitsAnswer && (await this.receive(call('files.arrived'), { isFromSystem: true })));
    });
  }

  /**
   * Opens the link that the page's address is. The address then loses its fragment, so that a reload opens
   * nothing, unless the link may yet open.
   */
  receiveAddress(address: string): Promise<void> {
    guest.admit();
    return this.#inTurn(async () => {
      try {
        await this.#open(await call('files.paste', address));
      } catch (error) {
        const isLasting = error instanceof CommandError && LASTING.includes(error.code);
        this.#refuse(error, isLasting ? undefined : () => this.receiveAddress(address));
        if (!isLasting) return;
      }
      if (location.href === address) history.replaceState(history.state, '', address.split('#')[0]);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#arrivals = this.#arrivals.then(work));
  }

  async #open(pending: PendingDocument, claim?: Claim): Promise<void> {
    if (pending.kind === 'backup') {
      // No game may be open on data that is about to change.
      if (navigation.route.room !== 'settings') navigation.go({ room: 'hideout' });
      this.sheet = { is: 'backup', pending };
      return;
    }
    this.sheet = undefined;
    if (!(await claim?.(pending))) {
      if (pending.isText) guest.admit();
      // The first alias on a device becomes the player's own.
      if (pending.isText && pending.kind === 'alias' && !player.current.portrait) {
        this.sheet = { is: 'alias', pending };
        return;
      }
      await keep(pending);
    }
    const warnings = pending.warningTexts.map(formatMessage);
    if (warnings.length > 0) this.sheet = { is: 'warnings', warnings };
  }

  #refuse(error: unknown, retry?: () => Promise<void>): void {
    const needsFit = error instanceof CommandError && error.code === 'needs-fit';
    this.sheet = { is: needsFit ? 'too-big' : 'refused', why: messageOf(error), retry };
  }

  /** Whether a sheet tells of the last file, which the next one must not sweep away. */
  get #awaitsAnswer(): boolean {
    return !!this.sheet && this.sheet.is !== 'open' && this.sheet.is !== 'share';
  }
}

async function keep({ kind, ticket, titleText }: PendingDocument): Promise<void> {
  const kept = await call('files.keep', ticket);
  await player.refresh();
  // The screen of a level, a run, a job, a note or a server says what it is.
  if (kept.is !== 'level' && !['job', 'bomb-note', 'server-link'].includes(kind))
    notices.show({ text: t.files.opened({ title: formatMessage(titleText) }) });
  goTo(kept);
}

/** Opens something that was just stored or brought back. */
export function goTo(kept: Kept): void {
  if (kept.is === 'level' && kept.run) navigation.go({ room: 'run', id: kept.run });
  else if (kept.is === 'level') navigation.play(kept.game, kept.level);
  else if (kept.is === 'blueprint') navigation.go(editorRoute(kept.subject, kept.id));
  else navigation.go({ room: ITEM_ROOMS[kept.kind], id: kept.id });
}

export const exchange = new Exchange();
