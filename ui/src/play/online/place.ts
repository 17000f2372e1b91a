import type { Leaderboard } from '~/bindings';
import { t } from '~/messages';

/** Where the player stands, as "No. 2 of 5". Nothing, until they have won. */
export function describePlace({ you, players }: Leaderboard): string | undefined {
  if (!you) return undefined;
  return (you.isEstimate ? t.boards.placeEstimate : t.boards.place)({ place: you.row.place, players });
}
