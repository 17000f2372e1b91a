import type { HeistLaserView } from '~/bindings';

/** A laser without power is dark, and no clock will light it. */
export const isDead = ({ sees, switchesIn }: HeistLaserView) => sees.length === 0 && switchesIn === null;
