import type { GameId, LevelRef } from '~/bindings';
import { call } from '~/platform';

/** What a level is called among the player's own. That is not the draft's name if it was there already. */
export async function listedTitle(game: GameId, level: LevelRef): Promise<string | undefined> {
  const { own } = await call('play.levels', game);
  return own.find((card) => JSON.stringify(card.level) === JSON.stringify(level))?.title;
}
