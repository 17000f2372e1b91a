/** A watchman's shadow from the chest up, in profile under a peaked cap. It stands on the origin, 92 high and 88 wide. */
export const WATCHMAN =
  'M-44 0c0-18 8-27 27-31l5-6c-5-1-8-3-8-7l-5-2 4-5-6-3 6-10-14 1c1-5 7-8 14-9l-5-11c14-11 37-11 50 0l-7 13c4 12 1 24-6 32l3 6c19 4 26 14 26 32z';
