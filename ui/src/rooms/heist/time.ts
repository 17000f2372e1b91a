import { formatTime } from '~/play/clock';

/** For showing ticks as seconds where there is no session to ask, such as in the editor's verdict. */
const TICKS_A_SECOND = 4;
export const TICK_MS = 1000 / TICKS_A_SECOND;

export const secondsOf = (ticks: number) => ticks / TICKS_A_SECOND;

/** Whole seconds are calmer to read, but not at the end, nor where they would hide that par has passed. */
export function clockSeconds(ticks: number, par: number | null, isOver: boolean): number {
  const whole = Math.floor(secondsOf(ticks));
  const isAtPar = par !== null && whole === Math.floor(secondsOf(par));
  return isOver || isAtPar ? secondsOf(ticks) : whole;
}

/** To the tick, as par is: 1:08.75. */
export function formatTicks(ticks: number): string {
  return (
    formatTime(ticks * TICK_MS) +
    secondsOf(ticks % TICKS_A_SECOND)
      .toFixed(2)
      .slice(1)
  );
}
