import { MediaQuery } from 'svelte/reactivity';

/** Whether this is a turned phone, where what would be stacked must stand side by side. */
export const isShort = new MediaQuery('(orientation: landscape) and (max-height: 500px)');
