import type { BombDrawnWire } from '~/bindings';
import { t } from '~/messages';

export function describe({ colour, pattern }: BombDrawnWire): string {
  return t.bomb.wire(t.bomb.colours[colour], t.bomb.patterns[pattern]);
}
