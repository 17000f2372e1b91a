import type { GameId } from '~/bindings';
import { goodsUrl } from '~/shared/jobs/goods';

const files = import.meta.glob<string>('./subjects/*.svg', { eager: true, import: 'default' });

/** What waits in a stage of this game. */
export const subjectUrl = (game: GameId) =>
  game === 'shadow' ? goodsUrl('decoy') : files[`./subjects/${game}.svg`];
