import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

/** No event tells of a new time zone, and a timer set for midnight is late after a sleep. */
const LOOK_EVERY_MS = 1000;

const localDate = () => new Date().toDateString();

/** Makes the effect that calls it run again when the local date changes, and when the app is resumed. */
export const followDate = createSubscriber((update) => {
  let date = localDate();
  const timer = setInterval(() => {
    if (date === localDate()) return;
    date = localDate();
    update();
  }, LOOK_EVERY_MS);
  const stopListening = on(document, 'visibilitychange', () => document.hidden || update());
  return () => {
    clearInterval(timer);
    stopListening();
  };
});

/** How many minutes the player's clock is ahead of UTC. */
export const utcOffset = () => -new Date().getTimezoneOffset();

/** A moment well inside the day that is written as 2026-12-25, even where the clocks skip midnight. */
export const noonOn = (date: string) => new Date(`${date}T12:00`);
