import { count, number } from './count';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const duration = (ms: number) =>
  ms < 2 * HOUR
    ? count(Math.floor(ms / MINUTE), 'minute')
    : ms < 2 * DAY
      ? count(Math.floor(ms / HOUR), 'hour')
      : count(Math.floor(ms / DAY), 'day');
const ago = (ms: number) => (ms < MINUTE ? 'just now' : `${duration(ms)} ago`);
const inWholeMinutes = (ms: number) => duration(Math.ceil(Math.max(ms, 1) / MINUTE) * MINUTE);
const all = (names: string[]) => new Intl.ListFormat('en').format(names);
/** Cuts a long title, after a word if it can. */
const brief = (title: string) => title.replace(/^(?=.{30})(.{10,28}(?= )|.{28}).+$/u, '$1…');
/** The first formatter loads the locale's calendar, which the launch should not wait for. */
function dates(options: Intl.DateTimeFormatOptions) {
  let formatter: Intl.DateTimeFormat | undefined;
  return (at: number) => (formatter ??= new Intl.DateTimeFormat(undefined, options)).format(at);
}
const time = dates({ hour: 'numeric', minute: '2-digit' });

export const street = {
  number,
  time,
  day: dates({ day: 'numeric', month: 'short', timeZone: 'UTC' }),

  tank: (balls: number) => `A tank of ${count(balls, 'ball')}. The List button shows them as text.`,
  tools: { search: 'Search', list: 'List', sources: 'Sources' },
  legend: {
    falling: 'Falling',
    rising: 'Rising',
    size: 'Bigger is more popular',
    levels: 'Bigger has more stars to win',
  },
  paces: ['Plunging', 'Falling', 'Slipping', 'Steady', 'Climbing', 'Rising', 'Soaring'],
  starsLeft: (stars: number) => `${count(stars, 'star')} to win`,
  empty: { title: 'Not a whisper', text: 'Everything is won, followed or ignored.' },

  bulletin: {
    levels: 'These are your open levels. Turn on a source to hear the town.',
    tuning: 'Tuning in…',
    teach: 'Toss a ball into a bin, or tap it.',
    live: (names: string[]) => `Live from ${all(names)}.`,
    past: (at: number, age: number) => `The word at ${time(at)}, ${ago(age)}.`,
    gap: (asked: number, at: number) => `Nothing was recorded at ${time(asked)}. This is ${time(at)}.`,
    archived: 'From the archive.',
    asking: (names: string[]) => `Asking ${all(names)}…`,
    fault: (names: string[], cause: string) => `${all(names)}: ${cause}`,
    heard: (age: number) => `Last heard ${ago(age)}.`,
    heardFrom: (sources: { name: string; age: number }[]) =>
      `Last heard from ${all(sources.map(({ name, age }) => `${name} ${ago(age)}`))}.`,
    tried: 'Tried again just now.',
    paused: (name: string, wait: number) => `${name} may be asked again in ${inWholeMinutes(wait)}.`,
  },

  search: {
    label: 'Search the tank',
    found: (matches: number) => (matches === 0 ? 'No match' : count(matches, 'match', 'matches')),
    none: 'No title has those words.',
  },

  bins: {
    follow: {
      name: 'Follow',
      list: 'Followed',
      open: 'Follow bin: open its list',
      act: (title: string) => `Follow ${title}`,
      done: (title: string) => `Following “${brief(title)}”`,
      word: 'Tailed!',
      empty: 'Toss a ball into the Follow bin, and its movement shows in the hideout.',
    },
    ignore: {
      name: 'Ignore',
      list: 'Ignored',
      open: 'Ignore bin: open its list',
      act: (title: string) => `Ignore ${title}`,
      done: (title: string) => `Ignoring “${brief(title)}”`,
      word: 'Klang!',
      empty: 'Toss a ball into the Ignore bin, and it stays out of the tank.',
    },
  },
  lists: {
    title: 'Your lists',
    remove: (title: string) => `Take ${title} off the list`,
    removed: (title: string) => `“${brief(title)}” is off the list`,
    more: (left: number) => `${number(left)} more`,
    pinned: 'You are tailing',
    all: (total: number) => `All ${number(total)}`,
  },

  topic: {
    rank: (rank: number) => `No. ${rank}`,
    climb: (places: number) =>
      `${places > 0 ? 'Up' : 'Down'} ${count(Math.abs(places), 'place')} in the hour`,
    gone: 'Not in the charts now',
    wasGone: 'Not in the charts',
    earlier: (age: number, standing: string) => `Last heard ${ago(age)}: ${standing}`,
    past: (at: number, standing: string) => `At ${time(at)}: ${standing}`,
    archived: (at: number, standing: string) => `At ${time(at)}, from the archive: ${standing}`,
    notYet: 'No word from this source yet',
    off: 'This source is off',
    noHistory: 'Its chart starts with the next snapshot.',
    chart: (first: string, from: string, last: string, to: string) =>
      `From ${first} at ${from} to ${last} at ${to}`,
    voices: 'Overheard',
    noVoices: (cause: string) => `No comments could be fetched. ${cause}`,
    open: 'Read it',
    job: 'Make it a job',
  },

  timeline: {
    label: 'Timeline',
    play: 'Play the day',
    pause: 'Pause',
    live: 'Live',
    latest: 'Latest',
  },

  sources: {
    title: 'Sources',
    privacy: 'Caper asks nothing of the internet until you turn a source on.',
    settings: (name: string) => `${name}: settings`,
    save: 'Save',
    contact: 'Your e-mail or URL, sent with requests (optional)',
    every: (period: number) =>
      `Asked every ${period === MINUTE ? 'minute' : period === HOUR ? 'hour' : duration(period)}.`,
    asking: 'Asking…',
    heard: (topics: number, age: number) => `${count(topics, 'topic')}, heard ${ago(age)}.`,
    next: (wait: number) => `Next try in ${inWholeMinutes(wait)}.`,
  },
  source: {
    hackernews: {
      name: 'Hacker News',
      about: 'The top stories.',
      url: 'Base URL',
      region: null,
      score: (score: number) => count(score, 'point'),
      credit: 'Ranked by Hacker News.',
    },
    mastodon: {
      name: 'Mastodon',
      about: 'One server’s trending tags and links.',
      url: 'Server',
      region: null,
      score: (score: number) => count(score, 'person', 'people'),
      credit: 'Trending on Mastodon.',
    },
    wikipedia: {
      name: 'Wikipedia',
      about: 'Yesterday’s most read articles.',
      url: 'Base URL',
      region: 'Language code, such as en or ja',
      score: (score: number) => count(score, 'view'),
      credit: 'Text from Wikipedia, under CC BY-SA 4.0.',
    },
    google: {
      name: 'Google Trends',
      about: 'One country’s searches, from an unofficial feed.',
      url: 'Base URL',
      region: 'Country code, such as US or JP',
      score: (score: number) => `${number(score)}+ searches`,
      credit: 'Searches counted by Google Trends.',
    },
    feed: {
      name: 'Your feed',
      about: 'Any RSS or Atom feed, or a site that has one. Newer is bigger.',
      url: 'Feed URL',
      region: null,
      score: (score: number) => `${score}% fresh`,
      credit: 'From your feed.',
    },
  },
  archive: {
    name: 'Archive',
    about:
      'An archive fills the timeline with the hours when Caper was closed, for the sources that you have on.',
    url: 'Archive URL',
    loading: 'Loading…',
    idle: 'Not asked while every source is off.',
    unused: 'They add nothing for your sources and language.',
    loaded: (hours: number) => `${count(hours, 'hour')} of the last day loaded.`,
  },

  help: {
    read: {
      title: 'Read the tank',
      text: 'A bigger ball is more popular. Warm colours and arrows up are rising; cool colours and arrows down are falling. Hold a ball to see its whole title, or tap it for the story.',
    },
    toss: {
      title: 'Toss it',
      text: 'Throw a ball into Follow to watch it from the hideout, or into Ignore to be rid of it. Tap a bin to edit its list. The List button does all of this by keyboard.',
    },
    rewind: {
      title: 'Turn back the clock',
      text: 'Every 30 seconds leaves a mark along the top, for a day. Tap or drag there, or play the day. Gold marks are an archive’s, and stripes are times when nothing was recorded.',
    },
    tune: {
      title: 'Tune in',
      text: 'Every source is off until you turn it on. Until then the tank holds the levels that still have stars to win: tap one to play it.',
    },
  },
};
