import Activity from '@lucide/svelte/icons/activity';
import Cog from '@lucide/svelte/icons/cog';
import RotateCw from '@lucide/svelte/icons/rotate-cw';
import Stethoscope from '@lucide/svelte/icons/stethoscope';
import Vault from '@lucide/svelte/icons/vault';
import { t } from '~/messages';
import { formatTime } from '~/play/clock';
import type { GameInfo } from '~/play/game';

const { goals, help } = t.safe;

export const game: GameInfo<'safe'> = {
  id: 'safe',
  goals,
  measure: { label: () => t.play.time, format: (millis) => formatTime(millis, true), isTime: true },
  help: [
    { icon: RotateCw, words: help.turn },
    { icon: Cog, words: help.wheels },
    { icon: Stethoscope, words: help.listen },
    { icon: Activity, words: help.graph },
    { icon: Vault, words: help.pull },
  ],
};
