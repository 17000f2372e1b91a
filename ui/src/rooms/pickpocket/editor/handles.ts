import type { PocketHandle, PocketPart } from '~/bindings';
import { t } from '~/messages';

/** The tool under which a handle shows. */
export const partOf = ({ is }: PocketHandle): PocketPart => (is === 'fold' ? 'way' : is);

export const keyOf = (handle: PocketHandle): string =>
  `${handle.is} ${'way' in handle ? handle.way : ''} ${handle.index}`;

export const isSame = (one: PocketHandle, other?: PocketHandle): boolean =>
  !!other && keyOf(one) === keyOf(other);

export function nameOf(handle: PocketHandle): string {
  const { handles, wayPin, fold } = t.pickpocketEditor;
  const number = handle.index + 1;
  if (!('way' in handle)) return handles[handle.is]({ number });
  return (handle.is === 'way' ? wayPin : fold)({ way: handle.way + 1, number });
}
