import type { HeistCell, HeistView } from '~/bindings';

/** One of the thieves, who keeps his name whoever has the turn. */
export interface Member {
  name: 'thief' | 'partner';
  /** Nowhere once he has got out and left the other inside. */
  at: HeistCell | null;
  hasTurn: boolean;
  isHidden: boolean;
}

/** The alias, and then his partner if he has one. */
export function crewOf({ thief, isHidden, pair }: HeistView): Member[] {
  const mover = { at: thief, hasTurn: true, isHidden };
  if (!pair) return [{ name: 'thief', ...mover }];
  const waiter = { at: pair.waiting, hasTurn: false, isHidden: pair.isWaitingHidden };
  return [
    { name: 'thief', ...(pair.isPartnersTurn ? waiter : mover) },
    { name: 'partner', ...(pair.isPartnersTurn ? mover : waiter) },
  ];
}
