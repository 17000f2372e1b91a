import type { BombReason } from '~/bindings';
import { t } from '~/messages';

const { hints } = t.duo;

/** What the two should talk about. It tells the defuser only what the defuser can see. */
export function talkingPoint(reason: Extract<BombReason, { is: 'consult' | 'read-out' }>): string {
  const { place } = reason;
  if (reason.is === 'read-out') return hints.lid({ place });
  const { sign } = reason;
  if (!sign) return hints.always({ place });
  if ('serial' in sign) return hints.serial({ place, parity: sign.serial });
  if ('cells' in sign) return hints.cells({ place, ...sign });
  if ('mark' in sign) return hints.mark({ place, ...sign });
  if ('lamp' in sign) return hints.lamp({ place, suit: sign.lamp });
  return hints.end({ place, colour: t.bomb.colour({ colour: sign.end[0] }), parity: sign.end[1] });
}
