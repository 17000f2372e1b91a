import CalendarDays from '@lucide/svelte/icons/calendar-days';
import Link from '@lucide/svelte/icons/link';
import ListOrdered from '@lucide/svelte/icons/list-ordered';
import Swords from '@lucide/svelte/icons/swords';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

export const help: HelpStep[] = [
  { icon: ListOrdered, words: t.jobs.help.stages },
  { icon: Link, words: t.jobs.help.edge },
  { icon: CalendarDays, words: t.jobs.help.daily },
  { icon: Swords, words: t.jobs.help.challenge },
];
