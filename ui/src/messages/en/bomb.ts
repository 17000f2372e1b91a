export const bomb = {
  goals: ['Defuse the bomb', 'Make no wrong cut', 'Leave half the time on the clock'] as const,
  measure: 'Time with penalties',

  colours: {
    red: 'red',
    orange: 'orange',
    yellow: 'yellow',
    green: 'green',
    blue: 'blue',
    purple: 'purple',
    pink: 'pink',
    white: 'white',
  },
  patterns: {
    plain: 'plain',
    striped: 'striped',
    dotted: 'dotted',
    dashed: 'dashed',
    lined: 'lined',
    banded: 'banded',
    zigzag: 'zigzag',
    chequered: 'chequered',
  },
  terminal: 'terminal',
  /** Each number stands for one of the clue's wires. */
  clues: {
    first: 'Cut {0} first',
    second: 'Cut {0} second',
    third: 'Cut {0} third',
    last: 'Cut {0} last',
    inside: '{0} is neither first nor last',
    before: '{0} sometime before {1}',
    then: '{0} right before {1}',
    together: '{0} and {1} back to back',
    skip: '{0}, one other, then {1}',
    'in-order': '{0} before {1} before {2}',
    between: '{0} sometime between {1} and {2}',
  },

  note: 'The maker’s note',
  signature: 'Tick tock. — The Clockmaker',
  sealed: 'To whoever finds this',
  lid: 'Do not open',
  open: 'Open it',
  untimed: 'No clock',
  stopClock: 'Stop the clock',
  retryUntimed: 'Retry with no clock',

  board: 'The wires. Swipe across one to cut it, or choose it with the arrow keys and press Enter.',
  clock: (time: string | undefined, strikes: number, most: number) =>
    `${time ? `${time} left` : 'No clock'}. ${strikes} of ${most} wrong cuts.`,
  wire: (colour: string, pattern: string) => `the ${colour} ${pattern} wire`,
  cut: (wire: string, terminal: number) => `Cut ${wire}, on terminal ${terminal}`,
  tag: (wire: string, place: number | undefined) => `Tag on ${wire}: ${place ?? 'blank'}`,

  captions: {
    closed: (wires: number) => `${wires} wires, one safe order. The clock starts when you open it.`,
    usual: 'Work out the order from the note. Tap the tags to pencil it in as you go.',
    cut: (left: number) => (left > 1 ? `That was right. ${left} wires to go.` : 'One wire left. Cut it!'),
    sparked: (left: number) =>
      left > 1 ? 'Wrong wire! Read the note again.' : 'Wrong wire! One more, and it blows.',
    snagged: 'Two wires jam the cutters. Find a spot where one lies alone.',
    missed: 'To cut a wire, make a short swipe straight across it.',
    defused: 'Not a tick. You can breathe again.',
    exploded: 'That will have woken the neighbours.',
  },
  lessons: [
    'The note gives the order. Swipe across the red wire to cut it.',
    'Every wire has a pattern too. Which one comes right after red?',
    'Follow the wire from terminal 2 to see which it is. Then cut it.',
  ],
  words: {
    cut: 'Snip!',
    sparked: (seconds: number | undefined) => (seconds ? `Bzzt! −${seconds}s` : 'Bzzt!'),
    snagged: 'Klunk!',
    defused: 'Defused!',
    exploded: 'Ka-boom!',
  },

  outOfTime: { title: 'Out of time!', text: 'The order stays the same, and so do your tags.' },
  struckOut: { title: 'Wrong wire!', text: 'The note allows just one order. You never need to guess.' },

  help: {
    read: {
      title: 'Read the note',
      text: 'Its clues allow just one order, and you need them all. “Before” means at any time before, unless it says “right before”. “Back to back” and “between” work either way round.',
    },
    trace: {
      title: 'Trace and pencil',
      text: 'Follow a wire from its numbered terminal to learn which it is. Tap its tag to pencil in its place in the order, and again for a later place.',
    },
    cut: {
      title: 'Swipe to cut',
      text: 'Make a short swipe across one wire. A swipe across two cuts neither. On a keyboard, the arrows move the cutters, Enter cuts, and a digit pencils.',
    },
    clock: {
      title: 'Mind the clock',
      text: 'A wrong cut costs 15 seconds, and the third sets it off. To think in peace, play with no clock: only the third star needs it.',
    },
  },
};
