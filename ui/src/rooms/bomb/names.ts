import type { BombDrawnWire, BombName } from '~/bindings';
import { t } from '~/messages';

export function answersTo(wire: BombDrawnWire, name: BombName): boolean {
  if ('colour' in name) return wire.colour === name.colour;
  return 'pattern' in name ? wire.pattern === name.pattern : wire.terminal === name.terminal;
}

export function describe({ colour, pattern }: BombDrawnWire): string {
  return t.bomb.wire(t.bomb.colours[colour], t.bomb.patterns[pattern]);
}
