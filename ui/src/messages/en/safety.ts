import type { WorkKind } from '~/bindings';
import { count } from './count';

export const safety = {
  when: (millis: number) =>
    new Date(millis).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),

  title: 'The stash',
  line: 'One file holds every alias, win and design. Open it on another device to carry on there.',
  backUp: 'Back up everything',
  backedUp: 'Everything is backed up.',
  open: 'Open a backup',
  unsaved: (why: string) => `Some work is not saved yet, but a backup will hold it. ${why}`,
  automatic: 'Automatic backups',
  noneYet: 'Caper takes one as you play, and keeps five days of them.',
  reasons: {
    routine: 'While playing',
    update: 'Before an update',
    import: 'Before a merge',
    restore: 'Before a restore',
  },
  look: 'Look',

  bugs: 'Found a bug?',
  logLine: 'The log says what went wrong. It stays on this device until you send it.',
  saveLog: 'Save the log',

  backup: 'A backup',
  holds: (wins: number, designs: number) => `${count(wins, 'win')} and ${count(designs, 'design')}`,
  merge: 'Merge',
  mergeLine: 'adds it to what is here.',
  restore: 'Restore',
  restoreLine: 'puts it in the place of all that is here.',
  canUndo: 'Either way, what is here now is kept among the automatic backups.',
  merged: 'The backup is merged.',
  restored: 'The backup is restored.',
  working: 'Moving the goods…',

  report: {
    title: 'The goods are in',
    nothing: 'It held no new wins and no newer work.',
    arrived: 'What came in',
    wins: (wins: number) => count(wins, 'win'),
    jobs: (jobs: number) => count(jobs, 'job'),
    counts: {
      alias: (many) => count(many, 'alias', 'aliases'),
      face: (many) => count(many, 'earlier face'),
      design: (many) => count(many, 'design'),
      blueprint: (many) => count(many, 'museum'),
      level: (many) => count(many, 'level'),
      game: (many) => count(many, 'game in progress', 'games in progress'),
      topic: (many) => count(many, 'marked topic'),
    } satisfies Record<WorkKind, (many: number) => string>,
    keptTwice: 'Changed on both sides, so kept twice',
    otherVersion: {
      alias: 'The progress is joined. The other name and face are in Recently deleted.',
      design: 'The workshop has both, and calls one “other version”.',
      blueprint: 'The heist editor has both, and calls one “other version”.',
      level: 'Its other title is in Recently deleted.',
      game: 'The longer game goes on. The other is in Recently deleted.',
    } as Partial<Record<WorkKind, string>>,
    otherIsDeleted: 'The other version is in Recently deleted.',
  },

  damaged: 'The stash was hit!',
  damagedLine: 'Your saved data is damaged. Caper has set it aside as it was.',
  latest: 'This is the latest automatic backup.',
  noBackup: 'There is no automatic backup. If you made one yourself, open it.',
  afresh: 'Start afresh',
  afreshLine: 'You begin with no alias and no stars. The damaged data and any backups stay on this device.',

  crashed: 'Tripped a wire!',
  crashedLine: (why: string) => `This screen hit a bug, and your progress is safe. (${why})`,
  wayBack: 'Back to the hideout',
};
