import Brush from '@lucide/svelte/icons/brush';
import HatGlasses from '@lucide/svelte/icons/hat-glasses';
import ImagePlus from '@lucide/svelte/icons/image-plus';
import Share from '@lucide/svelte/icons/share-2';
import Smile from '@lucide/svelte/icons/smile';
import Users from '@lucide/svelte/icons/users';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

const { build, gear, ink, drawings, profiles, share } = t.alias.help;

export const help: HelpStep[] = [
  { icon: Smile, words: build },
  { icon: HatGlasses, words: gear },
  { icon: Brush, words: ink },
  { icon: ImagePlus, words: drawings },
  { icon: Users, words: profiles },
  { icon: Share, words: share },
];
