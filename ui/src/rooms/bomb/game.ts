import AlarmClock from '@lucide/svelte/icons/alarm-clock';
import Pencil from '@lucide/svelte/icons/pencil';
import Scissors from '@lucide/svelte/icons/scissors';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import { t } from '~/messages';
import { formatTime } from '~/play/clock';
import type { GameInfo } from '~/play/game';

const { goals, help } = t.bomb;

export const game: GameInfo<'bomb'> = {
  id: 'bomb',
  goals,
  measure: { label: () => t.bomb.measure, format: (millis) => formatTime(millis, true), isTime: true },
  help: [
    { icon: ScrollText, words: help.read },
    { icon: Pencil, words: help.trace },
    { icon: Scissors, words: help.cut },
    { icon: AlarmClock, words: help.clock },
  ],
};
