import type { Prize } from '~/bindings';
import { HEIST_PRIZES } from '~/bindings/constants';

const files = import.meta.glob<string>('./prizes/*.svg', { eager: true, import: 'default' });

/** In the order in which the campaign brings them back. */
export const PRIZES: readonly Prize[] = HEIST_PRIZES;
/** Those that hung in the museum before it had a new wing. */
export const FIRST_PRIZES = PRIZES.slice(0, 12);

/** What is back in the museum when the campaign's job for `prize` begins. */
export const prizesBefore = (prize: Prize) => PRIZES.slice(0, PRIZES.indexOf(prize));

/** A prize's picture, which is square. */
export const prizeUrl = (prize: Prize) => files[`./prizes/${prize}.svg`];
