import type { PlayerCard } from '~/bindings';
import { localise, t } from '~/messages';
import { online } from '~/state/online.svelte';

/** The server gives no name for a member whom this player has blocked. */
export const nameOf = ({ name }: PlayerCard) => (name ? localise(name) : t.crews.blocked);

export const isMe = ({ id }: PlayerCard) => id === online.status?.player.id;
