import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Link from '@lucide/svelte/icons/link';
import Mail from '@lucide/svelte/icons/mail';
import MessagesSquare from '@lucide/svelte/icons/messages-square';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';

export const help: HelpStep[] = [
  { icon: Mail, words: t.duo.help.hand },
  { icon: MessagesSquare, words: t.duo.help.ask },
  { icon: Link, words: t.duo.help.link },
  { icon: Lightbulb, words: t.duo.help.lamp },
];
