import type { Session } from '~/play/session.svelte';
import type { Hints } from './hints.svelte';

/** What the board of each variety is given. */
export interface BoardProps {
  session: Session<'safe'>;
  tip: string | null;
  hints: Hints;
  /** Whether it is the first level of its variety, in which a ghost finger leads the way. */
  isLesson: boolean;
  /** Whether the captions dictate the dialling. */
  isCoached: boolean;
}
