import CalendarDays from '@lucide/svelte/icons/calendar-days';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import LibraryBig from '@lucide/svelte/icons/library-big';
import Ticket from '@lucide/svelte/icons/ticket';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

export const help: HelpStep[] = [
  { icon: Ticket, words: t.crews.help.invitation },
  { icon: CalendarDays, words: t.crews.help.table },
  { icon: LibraryBig, words: t.crews.help.shelf },
  { icon: GraduationCap, words: t.crews.help.class },
];
