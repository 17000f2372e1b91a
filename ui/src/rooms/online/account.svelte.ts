import type { OwnAccount } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import { t } from '~/messages';
import { call } from '~/platform';
import { online } from '~/state/online.svelte';

/** What the server last said of the account. */
class Account {
  current = $state.raw<OwnAccount>();
  /** Why the last look at it failed. */
  error = $state.raw<unknown>();
  /** The server that this device has just left, for a player who signs in again. */
  formerServer: string | undefined;

  async load(): Promise<void> {
    try {
      this.current = await call('online.account');
      this.error = undefined;
    } catch (error) {
      if (online.status) this.error = error;
    }
    await online.refresh();
  }

  async appearAs(alias: string): Promise<void> {
    this.current = await call('online.appearAs', alias);
    await online.refresh();
  }

  async leave(): Promise<void> {
    const wasHeard = await call('online.leave');
    await this.#forget();
    if (!wasHeard) notices.show({ text: t.online.leave.unheard, lingers: true });
  }

  async delete(): Promise<void> {
    await call('online.deleteAccount');
    await this.#forget();
  }

  async #forget(): Promise<void> {
    this.formerServer = online.status?.server;
    await online.refresh();
    this.current = this.error = undefined;
  }
}

export const account = new Account();
