import type { RoomId } from '~/shell/rooms';

const covers = import.meta.glob<string>('./*.svg', { eager: true, import: 'default' });

/** The picture that stands for a room. */
export const coverUrl = (room: RoomId) => covers[`./${room}.svg`];
