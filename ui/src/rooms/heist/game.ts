import Coins from '@lucide/svelte/icons/coins';
import Eye from '@lucide/svelte/icons/eye';
import Gem from '@lucide/svelte/icons/gem';
import Hourglass from '@lucide/svelte/icons/hourglass';
import KeyRound from '@lucide/svelte/icons/key-round';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Route from '@lucide/svelte/icons/route';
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
    { icon: Lightbulb, words: help.stuck },
    { icon: Keyboard, words: help.keys },
  ],
};
