export const pickpocket = {
  goals: ['Bank a haul', 'Empty every pocket', 'Do it all with suspicion under the star'] as const,
  takings: 'Takings',
  marks: { banker: 'The banker', duchess: 'The duchess', captain: 'The captain', inspector: 'The inspector' },
  items: { wallet: 'wallet', key: 'key', watch: 'watch', pearls: 'pearls', ring: 'ring' },

  suspicion: 'Suspicion',
  tram: 'Time until the tram',
  haul: 'Haul',
  slot: (item: string, isTaken: boolean) => `${item}, ${isTaken ? 'taken' : 'not taken yet'}`,
  board: (item: string) => `The pocket with the ${item}. Drag anywhere, or use the arrow keys.`,
  bank: (haul: number) => `Bank ${haul}`,
  deeper: 'Go deeper',

  captions: {
    first: 'Drag anywhere, slowly. The wallet copies your finger.',
    draw: (item: string) => `Draw the ${item} up and out. Mind the cloth.`,
    choose: (item: string, value: number) => `Walk away, or stake it all on the ${item}, for ${value} more?`,
    brushed: 'That was the cloth. Stay in the middle.',
    rang: 'A bell! Pass on the far side.',
    hurried: 'Too fast. Easy does it.',
    seen: 'You were seen moving. Freeze sooner.',
    rest: 'Keep still, and suspicion falls.',
    freeze: 'A glance! Do not move.',
  },
  signs: { turning: 'Stop…', looking: 'Freeze!' },
  words: {
    brushed: 'Rrrip!',
    rang: 'Ding!',
    hurried: 'Too fast!',
    seen: 'Seen!',
    lifted: (value: number) => `Yoink! +${value}`,
  },
  says: { turning: 'Hm?', looking: '?!', caught: 'Thief!' },

  caught: { title: 'Caught red-handed!', text: 'Keep still for a moment, and suspicion falls.' },
  missed: { title: 'All aboard!', text: 'Your mark caught the tram. Bank the haul when time is short.' },

  help: {
    draw: {
      title: 'Draw it out',
      text: 'Drag anywhere, and the item copies your finger. Lead it up the pocket and out at the top. The arrow keys work too, and Shift creeps.',
    },
    gently: {
      title: 'Gently',
      text: 'Touching the cloth, ringing a bell and hurrying all raise suspicion. Keeping still lowers it. When the meter is full, you are caught.',
    },
    freeze: {
      title: 'Freeze',
      text: 'A striped frame and a “Hm?” warn that the mark is about to look round. Stop until they look away.',
    },
    bank: {
      title: 'Bank it, or go deeper',
      text: 'After each item, walk away with your haul or stake it on a richer pocket. Be out before the tram comes. Seconds to spare pay a bonus if you take everything.',
    },
  },
};
