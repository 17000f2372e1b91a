import { MediaQuery } from 'svelte/reactivity';

/** Whether a result must be brief, to leave the board its room. */
export const isTight = new MediaQuery('(max-height: 760px)');

/** Whether its buttons share a row only as icons. */
export const isNarrow = new MediaQuery('(max-width: 500px), (orientation: landscape)');
