import type { SafeScene } from '~/bindings';
import { t } from '~/messages';
import { formatTime } from '~/play/clock';

/** The time played, over the time that earns the third star. */
export function timeAgainstPar(scene: SafeScene, seconds: number): string {
  return t.safe.plate.elapsed({ time: formatTime(seconds * 1000), par: formatTime(scene.parSeconds * 1000) });
}
