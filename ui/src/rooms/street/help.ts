import Hand from '@lucide/svelte/icons/hand';
import MessagesSquare from '@lucide/svelte/icons/messages-square';
import RadioTower from '@lucide/svelte/icons/radio-tower';
import Rewind from '@lucide/svelte/icons/rewind';
import TrendingUp from '@lucide/svelte/icons/trending-up';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

/** All that there is to say under the lock for a child. */
export const talkHelp: HelpStep[] = [{ icon: MessagesSquare, words: t.talk.help }];

export const help: HelpStep[] = [
  ...talkHelp,
  { icon: RadioTower, words: t.street.help.sources },
  { icon: TrendingUp, words: t.street.help.read },
  { icon: Hand, words: t.street.help.toss },
  { icon: Rewind, words: t.street.help.rewind },
];
