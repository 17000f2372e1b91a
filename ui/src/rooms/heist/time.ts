import { HEIST_TICKS_PER_SECOND } from '~/bindings/constants';
import { formatTime } from '~/play/clock';

export const TICK_MS = 1000 / HEIST_TICKS_PER_SECOND;

export const secondsOf = (ticks: number) => ticks / HEIST_TICKS_PER_SECOND;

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
    secondsOf(ticks % HEIST_TICKS_PER_SECOND)
      .toFixed(2)
      .slice(1)
  );
}
