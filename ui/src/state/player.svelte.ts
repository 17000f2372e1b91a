import type { Player } from '~/bindings';
import { call } from '~/platform';

class CurrentPlayer {
  current = $state.raw<Player>({ id: '', name: '', portrait: null, rank: 0 });

  /** Call after anything that changes who plays, or their name, face or rank. */
  async refresh(): Promise<void> {
    this.current = await call('player.current');
  }
}

export const player = new CurrentPlayer();
