import Blend from '@lucide/svelte/icons/blend';
import Gem from '@lucide/svelte/icons/gem';
import Hammer from '@lucide/svelte/icons/hammer';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Layers from '@lucide/svelte/icons/layers';
import Orbit from '@lucide/svelte/icons/orbit';
import Scan from '@lucide/svelte/icons/scan-eye';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Star from '@lucide/svelte/icons/star';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';
import type { GameInfo } from '~/play/game';

const { help, goals } = t.clued;

const variety = (...steps: HelpStep[]) => ({
  goals,
  measure: { label: () => t.clued.strokes },
  help: [
    ...steps,
    { icon: Layers, words: help.layers },
    { icon: Orbit, words: help.solid },
    { icon: Star, words: help.stars },
    { icon: Keyboard, words: help.keys },
  ],
});

export const varieties: GameInfo['varieties'] = {
  counted: variety(
    { icon: Scan, words: help.counts },
    { icon: Hammer, words: help.chisel },
    { icon: Sparkles, words: help.ready },
  ),
  glass: variety({ icon: Blend, words: help.lights }, { icon: Gem, words: help.glass }),
};
