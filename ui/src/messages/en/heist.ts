const seconds = (count: number) => `${Math.round(count * 100) / 100}\u00a0s`;
const DIRECTIONS = [
  'right',
  'down and right',
  'down',
  'down and left',
  'left',
  'up and left',
  'up',
  'up and right',
];

const editor = {
  door: 'Build a museum',
  shelf: 'Blueprints',
  create: 'New museum',
  untitled: (number: number) => `Museum ${number}`,
  copyOf: (title: string) => `Edit a copy of ${title}`,
  copy: 'Edit a copy',
  empty: {
    title: 'A blank sheet',
    text: 'Paint the walls, post the guards and hide the loot. The solver tells you whether anyone could get away with it.',
  },

  board: 'The blueprint. Arrow keys move the cursor, Shift draws with them, and Enter uses the tool.',
  palette: 'Tools',
  tools: {
    adjust: { name: 'Adjust', how: 'tap a guard, camera or laser. Drag to pan.' },
    erase: { name: 'Erase', how: 'rub out whatever you touch.' },
    wall: { name: 'Wall', how: 'drag to paint. One alone is a statue.' },
    case: { name: 'Glass case', how: 'stops feet, but not eyes or coins.' },
    hide: { name: 'Palm', how: 'the thief is never seen in it.' },
    door: { name: 'Door', how: 'takes a key. Guards never pass it.' },
    key: { name: 'Key', how: 'unlocks any one door.' },
    start: { name: 'Thief', how: 'tap where the heist begins.' },
    exit: { name: 'Exit', how: 'opens once every prize is taken.' },
    prize: { name: 'Prize', how: 'loot that must be taken.' },
    gem: { name: 'Gem', how: 'extra loot, for the second star.' },
    guard: { name: 'Guard', how: 'tap to post or turn. Drag a patrol.' },
    camera: { name: 'Camera', how: 'tap to hang one, and again to turn it.' },
    laser: { name: 'Laser', how: 'drag from one end to the other.' },
  },
  tryIt: 'Try it',
  publish: 'Add to your levels',
  alreadyListed: (title: string) => `This is already among your levels, as ${title}.`,
  published: (name: string, isImpossible: boolean) =>
    `${name} is among your levels${isImpossible ? ', but nobody can win it yet' : ''}.`,

  stopSearch: 'Stop the search',
  searchAgain: 'Search again',
  showHow: 'Show how',
  verdicts: {
    searching: 'Casing the joint…',
    winnable: (time: number, allLoot: boolean, needsCoin: boolean | null) =>
      `It can be won in ${seconds(time)}${needsCoin ? ', and only with a coin' : ''}.${allLoot ? '' : ' That leaves some loot behind.'}`,
    impossible: 'Nobody can win this. Open a way, or allow a coin.',
    'gave-up': 'Too tangled for the solver to tell. Try it yourself.',
    cancelled: 'Search stopped.',
    invalid: 'This cannot be played yet.',
  },

  settings: {
    title: 'Name, size and coins',
    name: 'Name',
    coins: 'Coins',
    width: 'Columns',
    height: 'Rows',
    looks: 'Faces each way in turn',
    look: (number: number, eighth: number) => `Look ${number}: ${DIRECTIONS[eighth]}`,
    moreLooks: 'Add a look',
    fewerLooks: 'Drop the last look',
    sight: 'Sees this far',
    pause: 'Holds each look for',
    rest: 'Rests at each turn for',
    on: 'On for',
    off: 'Off for',
    delay: 'Starts late by',
    remove: 'Remove',
    done: 'Done',
  },

  help: {
    paint: {
      title: 'Paint and place',
      text: 'Pick a tool, then tap or drag on the map. Two fingers pan and zoom. Every change is saved, and can be undone.',
    },
    watch: {
      title: 'Draw patrols',
      text: 'With the guard tool, drag out his round. End beside its start for a loop; otherwise he walks there and back. The slider previews it.',
    },
    adjust: {
      title: 'Adjust',
      text: 'With the hand, tap a guard, camera or laser to set its sight and timing.',
    },
    prove: {
      title: 'Prove it',
      text: 'After each change, the solver says whether the museum can be won. The button beside its verdict plays the solution.',
    },
    share: {
      title: 'Pass it on',
      text: 'Try it at once, add it to your levels, or share it as a file or a code.',
    },
    keys: {
      title: 'Keyboard',
      text: 'Arrows move the cursor, and with Shift they draw. Enter uses the tool. Ctrl+Z undoes and Ctrl+Y redoes.',
    },
  },
};

export const heist = {
  goals: ['Get away with the prize', 'Take all the loot', 'Be out within par'] as const,
  board: 'The museum. Draw a route with the arrow keys, and press Enter to walk it.',
  exitSign: 'Exit',
  loot: 'Loot',
  par: 'Seconds, and par',
  clock: (time: number, par: number | null) => (par === null ? seconds(time) : `${time}/${par}`),
  wait: seconds,

  lookAhead: 'Look ahead',
  ahead: (time: number) => `In ${seconds(time)}`,
  doomed: (time: number) => `Caught in ${seconds(time)}`,
  stopped: 'Time stopped',
  seek: 'Place in the replay',
  rewind: 'Rewind',
  hint: 'Hint',
  coin: (left: number) => `Coin ×${left}`,
  go: 'Go',
  freeze: 'Freeze',
  zoomIn: 'Zoom in',
  zoomOut: 'Show the whole map',
  race: (name: string) => `Race the ghost of ${name}`,

  captions: {
    draw: 'Draw a route to the loot, then to the exit. Stay out of the red.',
    leave: 'The exit is open. Get out!',
    linger: 'The exit is open. Slip away, or stay for the rest of the loot?',
    aim: 'Tap where the coin should land. A guard will hear it where it rings.',
    heard: 'He heard it! Draw your route now, or use Go to watch him first.',
    rewound: 'Draw a better route from here, or look ahead first.',
    replay: 'Watch and learn.',
    hint: {
      thinking: 'Casing the joint…',
      go: 'Try the gold line. Trace it, or press Go.',
      now: 'Throw a coin to the gold mark now, or press Go.',
      throw: 'Follow the gold line, then throw to the mark. Or just press Go.',
      impossible: 'There is no way out from here. Rewind, or start over.',
      'gave-up': 'Too tangled to tell from here. You are on your own.',
    },
  },
  says: { calm: '', startled: '?!', going: '?', looking: '?', returning: '…', alarmed: '!' },
  words: {
    loot: 'Yoink!',
    key: 'Jingle!',
    door: 'Klik!',
    coin: 'Tink!',
    escaped: 'Poof!',
    caught: { guard: 'Halt!', camera: 'Gotcha!', laser: 'Bzzzt!' },
  },
  caught: {
    guard: 'A guard saw you!',
    bumped: 'You met a guard!',
    camera: 'Caught on camera!',
    laser: 'You tripped a laser!',
  },
  advice: {
    wait: {
      guard: 'Wait until his back is turned.',
      camera: 'It cannot hear coins. Time its sweep.',
      laser: 'Cross as soon as it goes dark.',
    },
    'go-round': {
      guard: 'He never looks away from there. Go round.',
      bumped: 'He never leaves his post. Go round.',
      camera: 'It never looks away from there. Go round.',
      laser: 'This beam never goes dark. Go round.',
    },
    lure: 'Waiting will not shift him. Throw a coin, or go round.',
    'mind-patrol': 'Keep off his dotted line.',
    'mind-errand': 'He was after your coin. Keep clear of his way there and back.',
  },

  help: {
    draw: {
      title: 'Draw a route',
      text: 'Drag from the thief, and lift to set off. Time stops while you draw. Trace back to shorten the route, tap to stop, and draw again to change your mind.',
    },
    loot: {
      title: 'Take the loot',
      text: 'The exit opens once you have every prize from its plinth. Loose gems earn the second star, and beating par the third.',
    },
    sight: {
      title: 'Stay out of the red',
      text: 'The hatched squares are exactly the ones that catch you. While you draw, they show the moment at your fingertip. The slider looks further ahead.',
    },
    wait: {
      title: 'Wait for it',
      text: 'Rest your finger in the middle of a route, and the thief waits there as long. Freeze stops time while you think.',
    },
    coins: {
      title: 'Throw a coin',
      text: 'Double-tap the floor, or use the Coin button. The nearest guard who hears it comes to look, and then goes back.',
    },
    things: {
      title: 'Know the building',
      text: 'Any key unlocks one door. Nobody sees you in a palm. Glass stops feet but not eyes. Cameras are deaf, and a laser glows before it fires.',
    },
    stuck: {
      title: 'Stuck?',
      text: 'Rewind takes back three seconds. Hint shows the next leg from where you stand. Once you have won, race the ghost of the best run.',
    },
    keys: {
      title: 'Keyboard',
      text: 'Arrows draw, Space waits or stops, Backspace shortens and Enter goes. C aims a coin, H hints, R rewinds, F freezes and Z zooms.',
    },
  },

  editor,
};
