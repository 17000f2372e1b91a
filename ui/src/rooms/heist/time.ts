/** For showing ticks as seconds where there is no session to ask, such as in the editor's verdict. */
const TICKS_A_SECOND = 4;
export const TICK_MS = 1000 / TICKS_A_SECOND;

export const secondsOf = (ticks: number) => ticks / TICKS_A_SECOND;
