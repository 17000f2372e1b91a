import Coins from '@lucide/svelte/icons/coins';
import Eye from '@lucide/svelte/icons/eye';
import Feather from '@lucide/svelte/icons/feather';
import Pointer from '@lucide/svelte/icons/pointer';
import { t } from '~/messages';
import type { GameInfo } from '~/play/game';

const { goals, takings, help } = t.pickpocket;

export const game: GameInfo<'pickpocket'> = {
  id: 'pickpocket',
  goals,
  measure: { label: takings },
  help: [
    { icon: Pointer, ...help.draw },
    { icon: Feather, ...help.gently },
    { icon: Eye, ...help.freeze },
    { icon: Coins, ...help.bank },
  ],
};
