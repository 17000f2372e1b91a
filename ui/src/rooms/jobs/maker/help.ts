import Link from '@lucide/svelte/icons/link';
import MessageCircle from '@lucide/svelte/icons/message-circle';
import Pin from '@lucide/svelte/icons/pin';
import Play from '@lucide/svelte/icons/play';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

export const help: HelpStep[] = [
  { icon: Pin, words: t.maker.help.stages },
  { icon: Link, words: t.maker.help.strings },
  { icon: MessageCircle, words: t.maker.help.story },
  { icon: Play, words: t.maker.help.trial },
];
