import BadgeCheck from '@lucide/svelte/icons/badge-check';
import BrickWall from '@lucide/svelte/icons/brick-wall';
import Cable from '@lucide/svelte/icons/cable';
import Footprints from '@lucide/svelte/icons/footprints';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Share from '@lucide/svelte/icons/share-2';
import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

const steps = t.heist.editor.help;

export const help: HelpStep[] = [
  { icon: BrickWall, words: steps.paint },
  { icon: Footprints, words: steps.watch },
  { icon: Cable, words: steps.wire },
  { icon: SlidersHorizontal, words: steps.adjust },
  { icon: BadgeCheck, words: steps.prove },
  { icon: Share, words: steps.share },
  { icon: Keyboard, words: steps.keys },
];
