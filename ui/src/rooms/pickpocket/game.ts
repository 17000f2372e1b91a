import Coins from '@lucide/svelte/icons/coins';
import Eye from '@lucide/svelte/icons/eye';
import Feather from '@lucide/svelte/icons/feather';
import Pointer from '@lucide/svelte/icons/pointer';
import { t } from '~/messages';
import type { GameInfo } from '~/play/game';

const { goals, help } = t.pickpocket;

export const game: GameInfo<'pickpocket'> = {
  id: 'pickpocket',
  goals,
  measure: { label: () => t.pickpocket.takings },
  help: [
    { icon: Pointer, words: help.draw },
    { icon: Feather, words: help.gently },
    { icon: Eye, words: help.freeze },
    { icon: Coins, words: help.bank },
  ],
};
