import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
import Coins from '@lucide/svelte/icons/coins';
import CornerUpRight from '@lucide/svelte/icons/corner-up-right';
import Eye from '@lucide/svelte/icons/eye';
import Feather from '@lucide/svelte/icons/feather';
import Pointer from '@lucide/svelte/icons/pointer';
import Scale from '@lucide/svelte/icons/scale';
import Split from '@lucide/svelte/icons/split';
import { t } from '~/messages';
import type { GameInfo } from '~/play/game';

const { goals, fencedGoals, help } = t.pickpocket;

const basics = [
  { icon: Pointer, words: help.draw },
  { icon: Feather, words: help.gently },
  { icon: Eye, words: help.freeze },
];
const fence = { icon: Coins, words: help.fence };

export const game: GameInfo<'pickpocket'> = {
  id: 'pickpocket',
  goals,
  measure: { label: () => t.pickpocket.takings },
  help: [...basics, { icon: Coins, words: help.bank }],
  varieties: {
    forks: {
      goals: fencedGoals,
      help: [
        { icon: Split, words: help.folds },
        { icon: CornerUpRight, words: help.streets },
        { icon: Pointer, words: help.tap },
        fence,
        ...basics,
      ],
    },
    swap: {
      goals: fencedGoals,
      help: [{ icon: Scale, words: help.level }, { icon: ArrowUpDown, words: help.bays }, fence, ...basics],
    },
  },
};
