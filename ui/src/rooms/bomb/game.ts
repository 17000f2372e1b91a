import AlarmClock from '@lucide/svelte/icons/alarm-clock';
import Drama from '@lucide/svelte/icons/drama';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Pencil from '@lucide/svelte/icons/pencil';
import Scissors from '@lucide/svelte/icons/scissors';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Split from '@lucide/svelte/icons/split';
import Users from '@lucide/svelte/icons/users';
import Zap from '@lucide/svelte/icons/zap';
import { t } from '~/messages';
import { formatTime } from '~/play/clock';
import type { GameInfo } from '~/play/game';
import { help as duoHelp } from './duo/help';

const { goals, help } = t.bomb;

const measure = {
  label: () => t.bomb.measure,
  format: (millis: number) => formatTime(millis, true),
  isTime: true,
};

export const game: GameInfo<'bomb'> = {
  id: 'bomb',
  goals,
  measure,
  help: [
    { icon: ScrollText, words: help.read },
    { icon: Pencil, words: help.trace },
    { icon: Scissors, words: help.cut },
    { icon: AlarmClock, words: help.clock },
    { icon: Split, words: help.conditions },
    { icon: Lightbulb, words: help.hints },
  ],
  varieties: {
    liar: {
      goals: [goals[0], t.bomb.noHint, goals[2]],
      measure: { ...measure, label: () => t.play.time },
      help: [
        { icon: Drama, words: help.clash },
        { icon: Users, words: help.alibi },
        { icon: Split, words: help.falseIf },
        { icon: Pencil, words: help.verdicts },
        { icon: Zap, words: help.trigger },
        { icon: Scissors, words: help.cut },
        { icon: Lightbulb, words: help.hints },
      ],
    },
    duo: {
      help: [
        ...duoHelp,
        { icon: Scissors, words: help.cut },
        { icon: AlarmClock, words: help.clock },
        { icon: Lightbulb, words: t.duo.help.hints },
      ],
    },
  },
};
