import Clock from '@lucide/svelte/icons/clock';
import Flame from '@lucide/svelte/icons/flame';
import Footprints from '@lucide/svelte/icons/footprints';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import type { CalendarJob } from '~/bindings';
import { t } from '~/messages';

const words = t.daily.calendar.states;

/** What can have become of a day's job, each with its badge. */
export const STATES = [
  { icon: Flame, name: words.inTime, holds: (job: CalendarJob) => job.stars[0] && !job.isLate },
  { icon: Clock, name: words.late, holds: (job: CalendarJob) => job.isLate },
  { icon: Lightbulb, name: words.assisted, holds: (job: CalendarJob) => job.isAssisted },
  { icon: Footprints, name: words.underWay, holds: (job: CalendarJob) => job.isUnderWay && !job.stars[0] },
];
