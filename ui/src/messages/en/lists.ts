import type { WorkKind } from '~/bindings';

export const recent = {
  title: 'Recent levels',
  unfinished: 'Unfinished',
  played: 'Played lately',
  empty: 'The levels that you begin are listed here, so you can always go back to one.',
  byNumber: 'Play by number',
  number: 'The endless level’s number',
  game: 'Game',
  difficulty: 'Difficulty',
  play: 'Play',
};

export const trash = {
  title: 'Recently deleted',
  line: 'Nothing here expires. If you bring back a game or a face, the one it replaces comes here.',
  emptyTitle: 'No evidence',
  empty: 'Whatever you delete, start over or redraw is kept here, and can be brought back.',
  kinds: {
    alias: 'Alias',
    face: 'Earlier face',
    design: 'Design',
    blueprint: 'Museum',
    level: 'Level',
    game: 'Game in progress',
    topic: 'Followed topic',
  } satisfies Record<WorkKind, string>,
  show: 'Show',
  everything: 'Everything',
  bringBack: 'Bring back',
  restore: (title: string) => `Bring back ${title}`,
  restored: (title: string) => `${title} is back.`,
  open: 'Open',
};
