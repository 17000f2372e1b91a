import type { Prize } from '~/bindings';

const files = import.meta.glob<string>('./prizes/*.svg', { eager: true, import: 'default' });

/** A prize's picture, which is square. */
export const prizeUrl = (prize: Prize) => files[`./prizes/${prize}.svg`];
