import Eye from '@lucide/svelte/icons/eye';
import Trash from '@lucide/svelte/icons/trash';

export const BIN_ICONS = { follow: Eye, ignore: Trash };
