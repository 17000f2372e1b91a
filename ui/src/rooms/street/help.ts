import Hand from '@lucide/svelte/icons/hand';
import RadioTower from '@lucide/svelte/icons/radio-tower';
import Rewind from '@lucide/svelte/icons/rewind';
import TrendingUp from '@lucide/svelte/icons/trending-up';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

export const help: HelpStep[] = [
  { icon: TrendingUp, words: t.street.help.read },
  { icon: Hand, words: t.street.help.toss },
  { icon: Rewind, words: t.street.help.rewind },
  { icon: RadioTower, words: t.street.help.sources },
];
