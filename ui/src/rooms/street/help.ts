import Hand from '@lucide/svelte/icons/hand';
import RadioTower from '@lucide/svelte/icons/radio-tower';
import Rewind from '@lucide/svelte/icons/rewind';
import TrendingUp from '@lucide/svelte/icons/trending-up';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

export const help: HelpStep[] = [
  { icon: TrendingUp, ...t.street.help.read },
  { icon: Hand, ...t.street.help.toss },
  { icon: Rewind, ...t.street.help.rewind },
  { icon: RadioTower, ...t.street.help.sources },
];
