import type { SafeLoot, StageProps } from '~/bindings';
import { t } from '~/messages';

/** What the narrator says of an open safe. */
export function openedLine(loot: SafeLoot, stage?: StageProps | null): string {
  const { opened, openedInJob } = t.safe.captions;
  return stage?.goods ? openedInJob({ goods: stage.goods }) : opened({ loot });
}
