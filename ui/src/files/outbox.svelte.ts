/** What waits to go to the server. It is loaded only once one is joined. */
import { untrack } from 'svelte';
import type { OutboxEntry } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import { formatFailure, localise, t } from '~/messages';
import { call } from '~/platform';
import { catchUp } from '~/state/catch-up.svelte';
import { navigation } from '~/state/navigation.svelte';

export function describe({ task, title, outcome }: OutboxEntry): string {
  const line = t.outbox.tasks[task]({ title: localise(title) });
  return outcome?.is === 'refused'
    ? t.outbox.refused({ task: line, why: formatFailure(outcome.failure) })
    : line;
}

class Outbox {
  /** Those that wait, and those that were refused, which stay until the player dismisses them. */
  entries = $state.raw<OutboxEntry[]>([]);
  /** Counts the items that have been published, so that a list can load again. */
  published = $state(0);
  /** The entries that the player has been told of, or that a screen will tell of. */
  #told: Record<string, true> = {};

  /** Tells the player what came of each round of catching up, until the result is called. */
  watch(): () => void {
    return $effect.root(() => {
      $effect(() => {
        void catchUp.rounds;
        // Trouble with the device's own data is reported by the screens that need it.
        untrack(() => this.#refresh().catch(() => {}));
      });
    });
  }

  /** Sends what waits. What cannot go now goes later. */
  async send(): Promise<void> {
    await call('outbox.send').catch(() => catchUp.soon());
    await this.#refresh();
  }

  /** Sends an entry whose outcome the caller shows. There is none if it still waits. */
  async sendWatched(id: string): Promise<OutboxEntry['outcome'] | undefined> {
    this.#told[id] = true;
    await call('outbox.send').catch(() => catchUp.soon());
    const outcome = (await call('outbox.list')).find((entry) => entry.id === id)?.outcome;
    if (outcome?.is === 'published') this.published++;
    if (outcome) await call('outbox.remove', id);
    delete this.#told[id];
    await this.#refresh();
    return outcome;
  }

  async remove(id: string): Promise<void> {
    await call('outbox.remove', id);
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    const entries = await call('outbox.list');
    this.entries = entries.filter(({ outcome }) => outcome?.is !== 'published');
    for (const entry of entries) {
      const { id, title, outcome } = entry;
      if (!outcome || this.#told[id]) continue;
      this.#told[id] = true;
      if (outcome.is === 'refused') {
        notices.show({ text: describe(entry), isBad: true });
      } else {
        const run = () => navigation.go({ room: 'gallery', id: outcome.item });
        const text = t.outbox.publish.done({ title: localise(title) });
        notices.show({ text, action: { label: t.outbox.publish.see, run } });
        this.published++;
        await call('outbox.remove', id);
      }
    }
  }
}

export const outbox = new Outbox();
