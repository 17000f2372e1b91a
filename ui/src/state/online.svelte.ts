import type { OnlineStatus } from '~/bindings';
import { call } from '~/platform';
import { player } from './player.svelte';

class Online {
  /** Whether the lock for a child keeps the device offline. */
  isLocked = $state(false);
  /** Null until the device has joined a server, and while it is locked. */
  status = $state.raw<OnlineStatus | null>(null);
  readonly isJoined = $derived(this.status !== null);
  /** Counts the times that another device's work has changed the player's data. */
  arrivals = $state(0);
  /** Counts the wins since the launch. Each is a reason to catch up. */
  wins = $state(0);

  /** Whether the alias that plays is the one that the account appears as. */
  get isOwnAlias(): boolean {
    return this.status?.alias === player.current.id;
  }

  async refresh(): Promise<void> {
    [this.status, this.isLocked] = await Promise.all([call('online.status'), call('lock.isOn')]);
  }
}

export const online = new Online();
