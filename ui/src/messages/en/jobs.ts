import type { Achievement, Edge, GameId, Prize, StoryRole } from '~/bindings';
import { count } from './count';

/** To a tenth, or as finely as it takes not to read as nothing. */
const seconds = (millis: number) =>
  `${(millis / 1000).toLocaleString('en', { maximumFractionDigits: millis < 100 ? 3 : 1 })}\u00a0s`;

export const jobs = {
  campaign: 'The Magpie Club',
  others: 'On the side',
  othersEmpty: 'Turn a topic that you follow on the Street into a job, or open a friend’s challenge code.',
  sealed: 'Sealed',
  sealedCard: (number: number) => `Job ${number}, sealed until the one before it is done`,
  daily: 'Today’s job',
  leftOver: (day: Date) => `Begun on ${day.toLocaleDateString('en', { month: 'short', day: 'numeric' })}`,
  dailyDone: 'Done. There’s another tomorrow.',
  month: (date: Date) => date.toLocaleDateString('en', { month: 'short' }),
  streak: (days: number) => (days > 0 ? `${count(days, 'day')} in a row` : 'Start a streak'),
  progress: (won: number, of: number) => `Stage ${won + 1} of ${of}`,
  against: (name: string) => `Against ${name}`,
  firstJob: 'Pull your first job',
  nextJob: 'Next job',
  nextJobIs: (title: string) => `Next job: ${title}`,
  again: 'Pull it again',
  underWay: (stage: number) => `Your attempt at stage ${stage}`,
  best: 'Your best result',
  challenge: 'Challenge a friend',

  stages: {
    pickpocket: { deed: 'Lift the key', brief: 'Somebody is walking about with the key in their coat.' },
    heist: { deed: 'Slip past the guards', brief: 'The way in is watched. So is the way out.' },
    safe: { deed: 'Crack the safe', brief: 'They keep it behind a good lock.' },
    shadow: { deed: 'Forge the decoy', brief: 'Leave something that casts the same shadows.' },
    bomb: { deed: 'Cut the alarm', brief: 'Something under the stand is ticking.' },
  } satisfies Record<GameId, { deed: string; brief: string }>,

  /** The stamp on a stage, by what it hands on. */
  grades: { ahead: 'Clean', even: 'Done', behind: 'Sloppy' } satisfies Record<Edge, string>,
  edges: {
    ahead: {
      pickpocket: 'Clean work: the mark suspects nothing.',
      heist: 'Clean work: you have an extra coin to throw.',
      safe: 'Clean work: you had time to oil the lock, so its gates are wider.',
      shadow: 'Clean work: Odile has made a start on the decoy.',
      bomb: 'Clean work: there is more time on the clock.',
    },
    behind: {
      pickpocket: 'Word got out: the mark is jumpy.',
      heist: 'Word got out: the guards are on edge.',
      safe: 'Word got out: they have tightened the lock.',
      shadow: 'You left in a hurry: clear the rubble first.',
      bomb: 'They heard you: there is less time on the clock.',
    },
  } satisfies Record<Exclude<Edge, 'even'>, Record<GameId, string>>,

  tipOff: {
    daily: 'A fresh tip, the same for every thief in town. Start before midnight, and take your time.',
    topic: 'The whole Street is talking about this. Nobody is watching the back door.',
    shared: 'This came under the door, with no stamp on it. Shall we?',
  },
  stockEnding: 'Back where it belongs, and nobody saw a thing.',
  taunt: (time: string) => `I pulled this one in ${time}. Do it cleaner, or as clean and quicker.`,
  ownTaunt: (time: string) => `I’m you, and I took ${time}. Beat me for practice: it earns no notoriety.`,
  watchRival: (name: string, deed: string) => `Watch ${name}: ${deed}`,

  verdict: {
    done: 'Job done!',
    beatRival: (name: string) => `You beat ${name}!`,
    lostToRival: (name: string) => `${name} keeps the edge.`,
    beatSelf: 'You beat yourself!',
    lostToSelf: 'Your old run stands.',
    cleaner: 'Your work was cleaner, and that counts before time.',
    lessClean: 'Your work was less clean, and that counts before time.',
    quicker: (millis: number) => `Your work was as clean, and ${seconds(millis)} quicker.`,
    slower: (millis: number) => `Your work was as clean, but ${seconds(millis)} slower.`,
    tie: 'As clean and as quick, but a tie is no win.',
    ownChallenge: 'You made this challenge, so it earns no notoriety.',
  },
  you: 'You',
  flashback: 'How it happened',
  goals: ['Finish the job', 'No sloppy stage', 'Every stage clean'],

  cast: {
    odile: 'Odile Marsh',
    corvin: 'Baron Corvin',
    plum: 'Inspector Plum',
    duchess: 'The Duchess',
    captain: 'The Captain',
    maestro: 'The Maestro',
  } satisfies Record<Exclude<StoryRole, 'you' | 'prize'>, string>,

  prizes: {
    'tin-crown': 'A tin crown',
    ring: 'A diamond ring',
    teapot: 'A silver teapot',
    bell: 'A ferry’s bell',
    elephant: 'A jade elephant',
    cat: 'A bronze cat',
    owl: 'A clockwork owl',
    knight: 'An ivory knight',
    violin: 'A violin',
    painting: 'A painted windmill',
    mask: 'A gold mask',
    crown: 'The town’s crown',
  } satisfies Record<Prize, string>,

  help: {
    stages: { title: 'Stages', text: 'A job is three to five short games. Failing costs only that stage.' },
    edge: {
      title: 'It carries over',
      text: 'Three stars are clean work and make the next stage easier. One star is sloppy and makes it harder.',
    },
    daily: {
      title: 'Every day',
      text: 'The daily job is the same for everybody. Finish it to keep your streak. Once begun, it waits for you past midnight.',
    },
    challenge: {
      title: 'Challenges',
      text: 'A finished job gives you a code. Whoever opens it plays the same job against your run.',
    },
  },
};

export const rapSheet = {
  ranks: ['Nobody', 'Lookout', 'Sneak', 'Prowler', 'Cat burglar', 'Mastermind', 'Phantom', 'Legend'],
  rank: (number: number, of: number) => `Rank ${number} of ${of}`,
  stars: (stars: number) => count(stars, 'star'),
  toNextRank: (points: number, rank: string) =>
    `${points} more notoriety makes you a ${rank}, with new gear.`,
  topRank: 'There is nobody above you.',
  notoriety: 'Notoriety',
  savePoster: 'Save the poster',
  jobs: 'Magpie jobs',
  dailyJobs: 'Daily jobs',
  bestStreak: 'Best streak',
  outOf: (count: number, of: number) => `${count} / ${of}`,
  records: 'Known methods',
  wins: (wins: number) => (wins > 0 ? count(wins, 'win') : 'Nothing proved yet'),
  fastest: (time: string, title: string) => `Fastest: ${time}, ${title}`,
  watch: (room: string) => `Watch your fastest win in ${room}`,
  charges: 'Charges',
  earned: 'Guilty',

  extra: 'Extra!',
  promoted: (rank: string) => `You are now a ${rank}. There is new gear for your alias.`,
  charged: (names: string[]) => `On your rap sheet: ${names.join(', ')}.`,

  achievements: {
    firstOffence: ['First offence', 'Finish a job.'],
    repeatOffender: ['Repeat offender', 'Finish six Magpie jobs.'],
    caseClosed: ['Case closed', 'Finish all twelve Magpie jobs.'],
    noFingerprints: ['No fingerprints', 'Win three stars on a Magpie job.'],
    neverThere: ['Never there', 'Win three stars on all twelve.'],
    dayJob: ['Day job', 'Finish a daily job.'],
    creatureOfHabit: ['Creature of habit', 'Keep a streak for three days.'],
    crimeWave: ['Crime wave', 'Keep a streak for a week.'],
    lifer: ['Lifer', 'Keep a streak for thirty days.'],
    wordOnTheStreet: ['Word on the street', 'Finish a job made from a topic.'],
    honourAmongThieves: ['Honour among thieves', 'Win someone else’s challenge.'],
    jackOfAllTrades: ['Jack of all trades', 'Win a level in each of the five games.'],
    copyist: ['Copyist', 'Solve 12 forgeries.'],
    oldMaster: ['Old master', 'Collect three stars on 30 forgeries.'],
    softShoes: ['Soft shoes', 'Get away from 10 heists.'],
    phantom: ['Thin air', 'Collect three stars on 25 heists.'],
    goodListener: ['Good listener', 'Open 5 safes.'],
    boxman: ['Boxman', 'Collect three stars on 10 safes.'],
    lightFingers: ['Light fingers', 'Pick 5 marks’ pockets.'],
    sevenBells: ['Seven bells', 'Collect three stars on 10 marks.'],
    steadyHand: ['Steady hand', 'Defuse 5 bombs.'],
    iceCold: ['Ice cold', 'Collect three stars on 10 bombs.'],
    sculptor: ['Sculptor', 'Start a design in the workshop.'],
    offTheMap: ['Off the map', 'Win 20 endless, daily or shared levels.'],
    risingStar: ['Rising star', 'Collect 50 stars.'],
    constellation: ['Constellation', 'Collect 250 stars.'],
  } satisfies Record<Achievement, [name: string, task: string]>,

  help: {
    notoriety: {
      title: 'Notoriety',
      text: 'A star on a room’s level, a topic’s job or beating a friend’s challenge is one point. A Magpie job’s star or a daily job is two.',
    },
    rank: { title: 'Rank', text: 'Each rank raises your bounty and opens more gear for your alias.' },
    charges: {
      title: 'Charges',
      text: 'These are your achievements. Each different level counts, in a job or out of one. Once proved, they stay on the sheet.',
    },
  },
};
