import type { StreetBall, StreetLabel, StreetOrigin, StreetDetails, TankBin } from '~/bindings';
import { notices } from '~/kit/notices.svelte';
import { details, t } from '~/messages';
import { call } from '~/platform';
import { manifestOf } from '~/play/manifest';
import { navigation } from '~/state/navigation.svelte';
import { roomOf } from '~/state/rooms';
import { cue } from '~/sound';
import type { Gossip } from './gossip';
import { arrowsOf, colourOf } from './heat';
import { sounds } from './sounds';
import { formatAgo } from './times';

/** What one ball stands for. The town's talk has its headline for a title. */
export type Topic = StreetBall & StreetLabel & { gossip?: Gossip };
export type Named = Pick<Topic, 'topic' | 'title' | 'origin' | 'gossip'>;

export const BINS: readonly TankBin[] = ['follow', 'ignore'];

export function tintOf(origin: StreetOrigin, heat: number): string {
  return origin.from === 'level' ? manifestOf(origin.game).colour : colourOf(heat);
}

/** The source's or the game's name. */
export function homeOf(origin: StreetOrigin): string {
  if (origin.from === 'trend') return t.street.source[origin.source].name;
  return t.shell.rooms[origin.from === 'level' ? roomOf(origin.game) : 'street'].name;
}

/** A ball's size and colour in words. */
export function factsOf(origin: StreetOrigin, { score, heat }: Pick<Topic, 'score' | 'heat'>): string {
  if (origin.from !== 'trend') return t.street.starsLeft({ stars: score });
  return details(t.street.source[origin.source].score({ score }), t.street.paces[arrowsOf(heat) + 3]);
}

/** Where a topic stands and how that has changed, with when that was unless it is now. */
export function movementOf(topic: StreetDetails): string {
  const says = t.street.topic;
  const [{ heard }, known] = [topic, standingOf(topic)];
  const standing = known ?? says.wasGone;
  switch (heard.when) {
    case 'now':
      return known ?? says.gone;
    case 'earlier':
      return says.earlier({ ago: formatAgo(heard.age), standing });
    case 'past':
      return (heard.archived ? says.archived : says.past)({ at: heard.at, standing });
    case 'not-yet':
      return says.notYet;
    case 'off':
      return says.off;
  }
}

function standingOf({ origin, standing }: StreetDetails): string | undefined {
  if (!standing) return undefined;
  const { rank, climb } = standing;
  const moved = climb && (climb > 0 ? t.street.topic.rose : t.street.topic.fell)({ places: Math.abs(climb) });
  return details(rank && t.street.topic.rank({ rank }), factsOf(origin, standing), moved);
}

/** A topic's heat, unless it is off the charts or its source has gone quiet. */
export function heatOf({ standing, heard }: StreetDetails): number | undefined {
  return heard.when === 'earlier' ? undefined : standing?.heat;
}

/** The snapshot that these details are of, or `null` for the present. */
export const momentOf = ({ heard }: StreetDetails) => (heard.when === 'past' ? heard.at : null);

/** Goes to a level, or has `show` open a trend's panel. */
export function visit({ topic, origin }: Named, show: (topic: string) => void): void {
  if (origin.from === 'level') return navigation.play(origin.game, { from: 'campaign', id: origin.id });
  cue(sounds.open);
  show(topic);
}

export interface Move {
  from: TankBin | null;
  to: TankBin | null;
}

/** Moves a topic between the tank and the lists. `onchange` also hears of an undo. */
export async function move(named: Named, change: Move, onchange: () => unknown): Promise<void> {
  await call('street.mark', { topic: named.topic, list: change.to });
  announce(named, change, onchange);
}

/** Cuts a long title, after a word if it can. */
const shorten = (title: string) => title.replace(/^(?=.{30})(.{10,28}(?= )|.{28}).+$/u, '$1…');

/** Tells of a move that has been made, and offers to undo it. */
export function announce({ topic, title }: Named, { from, to }: Move, onchange: () => unknown): void {
  const undo = () => call('street.mark', { topic, list: from }).then(onchange);
  cue(sounds[to ?? 'release']);
  notices.undoable((to ? t.street.bins[to].done : t.street.lists.removed)({ title: shorten(title) }), undo);
  onchange();
}
