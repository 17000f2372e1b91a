import type { GameId, ItemCard } from '~/bindings';
import { exchange } from '~/files/exchange.svelte';
import { details, t } from '~/messages';
import { call } from '~/platform';
import { roomOf } from '~/state/rooms';
import { varietyName } from '../manifest';

export const gameName = (game: GameId): string => t.shell.rooms[roomOf(game)].name;

/** What an item is, in a few words. */
export function whatIs({ cover }: ItemCard): string {
  if (cover.kind === 'job') return t.gallery.job({ stages: cover.games.length });
  if (cover.kind === 'design') return t.gallery.sculpture({ blocks: cover.blocks });
  return details(gameName(cover.game), varietyName(cover.game, cover.variety));
}

/** Takes an item in by the one door for files, which then opens it. */
export const openItem = (id: string) => exchange.receive(call('gallery.open', id));
