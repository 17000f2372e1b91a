import BadgeCheck from '@lucide/svelte/icons/badge-check';
import BrickWall from '@lucide/svelte/icons/brick-wall';
import Footprints from '@lucide/svelte/icons/footprints';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Share from '@lucide/svelte/icons/share-2';
import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

const steps = t.heist.editor.help;

export const help: HelpStep[] = [
  { icon: BrickWall, ...steps.paint },
  { icon: Footprints, ...steps.watch },
  { icon: SlidersHorizontal, ...steps.adjust },
  { icon: BadgeCheck, ...steps.prove },
  { icon: Share, ...steps.share },
  { icon: Keyboard, ...steps.keys },
];
