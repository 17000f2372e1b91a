import Down from '@lucide/svelte/icons/arrow-down';
import DownLeft from '@lucide/svelte/icons/arrow-down-left';
import DownRight from '@lucide/svelte/icons/arrow-down-right';
import Left from '@lucide/svelte/icons/arrow-left';
import Right from '@lucide/svelte/icons/arrow-right';
import Up from '@lucide/svelte/icons/arrow-up';
import UpLeft from '@lucide/svelte/icons/arrow-up-left';
import UpRight from '@lucide/svelte/icons/arrow-up-right';

/** Clockwise from the right. */
export const ARROWS = [Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight];
