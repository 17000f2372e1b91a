import type { HeistCell, HeistView } from '~/bindings';
import { t } from '~/messages';

const { caught: titles, advice: texts } = t.heist;

/** Where the guard or camera that caught the thief is. */
export function witnessOf({ caught, watch }: HeistView): HeistCell | undefined {
  if (!caught || caught.by.kind === 'laser') return undefined;
  return watch[`${caught.by.kind}s`][caught.by.index]?.at;
}

/** Who caught the thief, and what to do about it. */
export function describeCapture({ caught, advice }: HeistView): { title: string; text: string } {
  const kind = caught?.by.kind ?? 'guard';
  const how = caught?.bumped ? 'bumped' : kind;
  const text =
    advice === 'go-round'
      ? texts[advice][how]
      : advice && advice !== 'wait'
        ? texts[advice]
        : texts.wait[kind];
  return { title: titles[how], text };
}
