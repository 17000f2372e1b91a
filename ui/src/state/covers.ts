import type { RoomId } from './rooms';

// Inlined, so that the launch waits for no more files.
const covers = import.meta.glob<string>('../rooms/*/cover.svg', {
  eager: true,
  import: 'default',
  query: '?inline',
});

/** The picture that stands for a room. */
export const coverUrl = (room: RoomId) => covers[`../rooms/${room}/cover.svg`];
