import type { PickpocketFold, PickpocketStreet } from '~/bindings';

export function isOpen({ startsOpen }: PickpocketFold, street?: PickpocketStreet): boolean {
  return startsOpen !== (street?.swapped ?? false);
}
