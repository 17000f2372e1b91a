import CalendarDays from '@lucide/svelte/icons/calendar-days';
import Link from '@lucide/svelte/icons/link';
import ListOrdered from '@lucide/svelte/icons/list-ordered';
import Map from '@lucide/svelte/icons/map';
import Swords from '@lucide/svelte/icons/swords';
import Wrench from '@lucide/svelte/icons/wrench';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

export const help: HelpStep[] = [
  { icon: ListOrdered, words: t.jobs.help.stages },
  { icon: Link, words: t.jobs.help.edge },
  { icon: Map, words: t.jobs.help.plan },
  { icon: Wrench, words: t.jobs.help.tools },
  { icon: CalendarDays, words: t.jobs.help.daily },
  { icon: Swords, words: t.jobs.help.challenge },
];
