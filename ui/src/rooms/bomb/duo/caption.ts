import type { BombView, LevelInfo } from '~/bindings';
import { localise, t } from '~/messages';
import type { Session } from '~/play/session.svelte';
import { captionFor, type LastEvent } from '../caption';

const { captions, lessons } = t.duo;

/** What the lesson points to before each cut. It cannot point to the wire, which only the reader knows. */
export const LESSON_PARTS = ['cells', 'mark', 'lid'];

const cutsIn = ({ cuts }: BombView) => cuts.filter((cut) => cut !== null).length;

/** Whether the last cut changed the lamp. */
export const hasLampChanged = (view: BombView) => view.lamp?.since === cutsIn(view);

export function lessonStep(session: Session<'bomb'>, { isLesson }: LevelInfo): number | undefined {
  return isLesson && !session.isOver && !session.isReplay ? cutsIn(session.view) : undefined;
}

/** The one thing that the defuser most needs to hear now. */
export function duoCaption(session: Session<'bomb'>, about: LevelInfo, lastEvent?: LastEvent): string {
  const { scene, view } = session;
  if (session.isWaiting) return captions.closed;
  if (lastEvent === 'sparked' && scene.strikes - view.strikes > 1) return captions.sparked;
  if (lastEvent && lastEvent !== 'cut') return captionFor(scene, view, lastEvent);
  if (hasLampChanged(view)) return captions.lamp;
  const lesson = lessons[lessonStep(session, about) ?? -1];
  return lesson ?? captionFor(scene, view, lastEvent, about.tip ? localise(about.tip) : captions.usual);
}
