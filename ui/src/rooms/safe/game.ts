import Activity from '@lucide/svelte/icons/activity';
import Cog from '@lucide/svelte/icons/cog';
import Drill from '@lucide/svelte/icons/drill';
import Ear from '@lucide/svelte/icons/ear';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Pencil from '@lucide/svelte/icons/pencil';
import RotateCw from '@lucide/svelte/icons/rotate-cw';
import Search from '@lucide/svelte/icons/search';
import Stethoscope from '@lucide/svelte/icons/stethoscope';
import Timer from '@lucide/svelte/icons/timer';
import TrainFront from '@lucide/svelte/icons/train-front';
import Vault from '@lucide/svelte/icons/vault';
import { SAFE_NUMBERS } from '~/bindings/constants';
import { t } from '~/messages';
import { formatTime } from '~/play/clock';
import type { GameInfo } from '~/play/game';

const { goals, help, clues, patrol } = t.safe;

const dialling = [
  { icon: RotateCw, words: help.turn },
  { icon: Cog, words: help.wheels },
];
const listening = { icon: Stethoscope, words: help.listen };
const coaching = { icon: Lightbulb, words: help.coach };

export const game: GameInfo<'safe'> = {
  id: 'safe',
  goals,
  measure: { label: () => t.play.time, format: (millis) => formatTime(millis, true), isTime: true },
  help: [
    ...dialling,
    listening,
    { icon: Activity, words: help.graph },
    { icon: Vault, words: help.pull },
    coaching,
  ],
  varieties: {
    clues: {
      goals: clues.goals,
      measure: {
        label: () => t.safe.plate.turns,
        format: (numbers) => clues.turns({ turns: numbers / SAFE_NUMBERS }),
      },
      help: [
        { icon: Search, words: clues.help.room },
        { icon: Drill, words: clues.help.drill },
        { icon: Pencil, words: clues.help.pencil },
        { icon: Timer, words: clues.help.timeLock },
        { icon: Lightbulb, words: clues.help.hint },
        ...dialling,
      ],
    },
    patrol: {
      goals: patrol.goals,
      help: [
        { icon: Ear, words: patrol.help.noise },
        { icon: TrainFront, words: patrol.help.cover },
        { icon: Timer, words: patrol.help.timetable },
        ...dialling,
        listening,
        coaching,
      ],
    },
  },
};
