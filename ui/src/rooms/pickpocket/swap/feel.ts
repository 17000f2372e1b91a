/** What the mark makes of a view's tilt. */
export function feelOf(tilt: number): 'light' | 'level' | 'heavy' {
  if (Math.abs(tilt) <= 100) return 'level';
  return tilt < 0 ? 'light' : 'heavy';
}
