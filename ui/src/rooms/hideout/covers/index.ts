import type { RoomId } from '~/shell/rooms';

// Inlined, so that the launch waits for no more files.
const covers = import.meta.glob<string>('./*.svg', { eager: true, import: 'default', query: '?inline' });

/** The picture that stands for a room. */
export const coverUrl = (room: RoomId) => covers[`./${room}.svg`];
