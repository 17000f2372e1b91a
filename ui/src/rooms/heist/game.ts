import BellRing from '@lucide/svelte/icons/bell-ring';
import Coins from '@lucide/svelte/icons/coins';
import Dog from '@lucide/svelte/icons/dog';
import Eye from '@lucide/svelte/icons/eye';
import Gem from '@lucide/svelte/icons/gem';
import Hourglass from '@lucide/svelte/icons/hourglass';
import KeyRound from '@lucide/svelte/icons/key-round';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Route from '@lucide/svelte/icons/route';
import Users from '@lucide/svelte/icons/users';
import Zap from '@lucide/svelte/icons/zap';
import { t } from '~/messages';
import type { GameInfo } from '~/play/game';
import { formatTicks } from './time';

const { goals, help } = t.heist;

export const game: GameInfo<'heist'> = {
  id: 'heist',
  goals,
  measure: { label: () => t.play.time, format: formatTicks, isTime: true },
  help: [
    { icon: Route, words: help.draw },
    { icon: Gem, words: help.loot },
    { icon: Eye, words: help.sight },
    { icon: Hourglass, words: help.wait },
    { icon: Coins, words: help.coins },
    { icon: KeyRound, words: help.things },
    { icon: Zap, words: help.switches },
    { icon: BellRing, words: help.alarm },
    { icon: Dog, words: help.dog },
    { icon: Users, words: help.partner },
    { icon: Lightbulb, words: help.stuck },
    { icon: Keyboard, words: help.keys },
  ],
};
