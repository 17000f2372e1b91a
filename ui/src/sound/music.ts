import { liveMixer } from './mixer';
import { BAR_SECONDS, playBar } from './tune';

const LOOK_AHEAD_SECONDS = 1;

/** Plays the score whenever sound is allowed, until the result is called. */
export function playMusic(): () => void {
  let bar = 0;
  let due = 0;
  const timer = setInterval(() => {
    const mixer = liveMixer();
    if (mixer?.context.state !== 'running') return;
    const now = mixer.context.currentTime;
    if (due > now + LOOK_AHEAD_SECONDS) return;
    due = Math.max(due, now);
    playBar(mixer.music, bar++, due);
    due += BAR_SECONDS;
  }, LOOK_AHEAD_SECONDS * 500);
  return () => clearInterval(timer);
}
