/** The town's talk as the page tells it: each ball's headline and looks, and where a tap leads. */
import type { GameId, JobOffer, StreetLabel, Talk, TalkLead } from '~/bindings';
import { details, localise, t } from '~/messages';
import { manifestOf, varietyName } from '~/play/manifest';
import { routeTo } from '~/shared/jobs/offers';
import { prizeUrl } from '~/shared/prizes';
import { editorRoute, roomOf, type Route } from '~/state/rooms';

export interface Gossip {
  headline: string;
  /** The room and the thing, in plain words. */
  about: string;
  colour: string;
  /** A job's prize, which takes the place of the emblem. */
  picture?: HTMLImageElement;
  /** An SVG path in a square of 24 around the origin. */
  emblem?: string;
}

const COLOURS = { daily: '#e8a921', job: '#fbf5e6', crew: '#c9aee8' };
const HAT = 'M-12 4C-6 9 6 9 12 4M-8 6l2-13 6 2 6-2L8 6M-7 1C-3 3 3 3 7 1';
const PENCIL = 'M-10 10l2-7L5-10l5 5L-3 8zM2-7l5 5';

export async function gossipOf({ title, topic }: StreetLabel, talk: Talk, stars: number): Promise<Gossip> {
  const { lead, rumour } = talk;
  const { rooms } = t.shell;
  const headline = headlineOf(talk, localise(title), stars, topic + title);
  if (lead.to === 'crew') {
    return { headline, about: details(rooms.crews.name, title), colour: COLOURS.crew, emblem: HAT };
  }
  if (lead.to === 'job') {
    const isDaily = 'streak' in rumour;
    const about = details(isDaily ? t.talk.dailyJob : rooms.jobs.name, localise(title));
    const picture = await load(prizeUrl(lead.prize));
    return { headline, about, colour: isDaily ? COLOURS.daily : COLOURS.job, picture };
  }
  const game = lead.to === 'editor' ? lead.subject : lead.game;
  if (game === 'job') {
    return {
      headline,
      about: details(rooms.jobs.name, localise(title)),
      colour: COLOURS.job,
      emblem: PENCIL,
    };
  }
  const { colour, emblem } = manifestOf(game);
  const name = rumour.is === 'endless' ? t.talk.numbered({ number: title }) : localise(title);
  return { headline, about: details(rooms[roomOf(game)].name, name), colour, emblem };
}

/** The same `subject` always gets the same one of several headlines. */
function headlineOf({ rumour, lead }: Talk, title: string, stars: number, subject: string): string {
  const turn = [...subject].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const oneOf = <Line>(lines: readonly Line[]) => lines[turn % lines.length] as Line;
  // Only the rumours of levels read it, and their leads have one.
  const game: GameId = 'game' in lead ? lead.game : 'heist';
  switch (rumour.is) {
    case 'daily':
      return t.talk.daily({ streak: rumour.streak });
    case 'daily-done':
      return t.talk.dailyDone({ streak: rumour.streak });
    case 'next-job':
      return t.talk.nextJob({ title });
    case 'job-under-way':
      return t.talk.jobUnderWay({ title });
    case 'challenge':
      return t.talk.challenge({ rival: localise(rumour.rival) });
    case 'saved-game':
      return t.talk.saved[game];
    case 'draft':
      return t.talk.draft['subject' in lead ? lead.subject : game];
    case 'crews':
      return t.talk.crews;
    case 'crew-leader':
      return t.talk.crewLeader({ name: localise(rumour.name) });
    case 'crew-chasing':
      return t.talk.crewChasing;
    case 'crew-shelf':
      return t.talk.crewShelf;
    case 'stars-left':
      return t.talk.starsLeft({ stars });
    case 'next-level':
      return oneOf(t.talk.next[game]);
    case 'new-variety':
    case 'endless': {
      const variety = varietyName(game, rumour.variety);
      if (!variety) return oneOf(t.talk.next[game]);
      return oneOf(rumour.is === 'endless' ? t.talk.endless : t.talk.newVariety)({ variety });
    }
  }
}

/** A ball whose picture cannot be had still has its headline. */
async function load(address: string | undefined): Promise<HTMLImageElement | undefined> {
  const picture = Object.assign(new Image(), { src: address });
  return picture.decode().then(
    () => picture,
    () => undefined,
  );
}

/** A job is begun, if it has not been. */
export async function routeOf(lead: TalkLead): Promise<Route> {
  switch (lead.to) {
    case 'level':
      return { room: roomOf(lead.game), play: { to: 'play', game: lead.game, level: lead.level } };
    case 'job':
      return routeTo(lead.offer as JobOffer);
    case 'editor':
      return editorRoute(lead.subject, lead.id);
    case 'crew':
      return { room: 'crews', id: lead.id ?? undefined };
  }
}
