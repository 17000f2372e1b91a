import type { AttemptStage } from '~/bindings';
import { t } from '~/messages';

/** What a stage asks for, in a few words. */
export function taskOf({ game, goods }: Pick<AttemptStage, 'game' | 'goods'>): string {
  return game === 'pickpocket'
    ? t.jobs.stages[game].task({ goods: goods ?? 'key' })
    : t.jobs.stages[game].task;
}
