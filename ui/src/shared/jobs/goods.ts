import type { JobGoods, JobThing } from '~/bindings';

const files = import.meta.glob<string>('./goods/*.svg', { eager: true, import: 'default' });

/** The square picture of something that is stolen or handed over. A strongbox's is its frame and bars alone. */
export const goodsUrl = (goods: Exclude<JobGoods, 'prize'> | JobThing) => files[`./goods/${goods}.svg`];
