const way = (clockwise: boolean) => (clockwise ? 'clockwise' : 'anticlockwise');

export const safe = {
  goals: [
    'Open the safe',
    'On the first pull, within the turns on the plate',
    'Beat the time on the plate',
  ] as const,

  dial: 'Dial',
  pull: 'Pull',
  handle: (pulls: number) => `Pull the handle, ${pulls} left`,
  plate: { maker: 'Ironclad Safe Co.', turns: 'Turns', time: 'Time to beat' },
  cutaway: (set: number, wheels: number) => `The wheels behind glass, ${set} of ${wheels} set`,
  gauge: (loudness: number, loudest: number) => `The stethoscope reads ${loudness} of ${loudest}`,
  graph: 'The contact points, with a row for each wheel',
  loot: {
    cash: 'A sack of cash',
    pearls: 'A rope of pearls',
    bullion: 'Solid gold',
    diamond: 'One enormous diamond',
    crown: 'The crown itself',
  },

  captions: {
    first: 'Turn the dial slowly, until a notch in wheel 1 comes under the bar.',
    watch: (wheel: number) => `Slowly now. Watch wheel ${wheel} for its notch.`,
    listen: (wheel: number) => `You are listening to wheel ${wheel}. Stop on the KLIK.`,
    near: 'Here it comes. Stop on the KLIK!',
    set: (wheel: number) => `Stop! Wheel ${wheel} is set. Now turn the other way.`,
    otherWay: (clockwise: boolean) => `Other way: turn ${way(clockwise)}.`,
    catch: (wheel: number) => `Keep going, until the pin comes round and catches wheel ${wheel}.`,
    catchMore: (wheel: number) =>
      `Keep going. Each turn catches one more wheel, and you need wheel ${wheel}.`,
    lamp: (wheel: number) => `Keep turning until lamp ${wheel} lights.`,
    goRound: 'Too far! A wheel cannot be nudged back. Carry on round.',
    comeBack: (wheel: number) => `Too far! Turn back, and catch wheel ${wheel} from its other side.`,
    falseGate: 'Only a false gate. Keep going.',
    ready: 'Every wheel is set. Pull the handle!',
    rattled: (pulls: number) =>
      `Still locked! ${pulls === 1 ? 'One more pull is' : `${pulls} more pulls are`} all that the handle will take.`,
    draw: 'Keep turning. Each full turn draws a row.',
    drawSoon: 'Keep turning. The pen starts once a wheel is caught.',
    drawBack: 'Now turn the other way, to draw the other rows.',
    newPinch: (wheel: number) =>
      `Stop wheel ${wheel} on the deep pinch that row ${wheel + 1} lacks, then turn the other way.`,
    lastPinch: (wheel: number) => `Stop wheel ${wheel} on its deepest pinch. Then pull the handle.`,
    pastPinch: (wheel: number) => `Past the pinch! Turn back, and catch wheel ${wheel} from its other side.`,
    marker: (wheel: number) => `Keep turning, until the marker in row ${wheel} moves.`,
    opened: (loot: string) => `${loot}, and all yours.`,
    jammed: 'That was the last spoke.',
  },
  words: {
    pickedUp: 'Clunk',
    click: 'Klik!',
    tick: 'tik',
    tock: 'Tok',
    overshot: 'Too far!',
    rattle: 'Krak!',
    opened: 'Ka-chunk!',
  },

  jammed: { title: 'Jammed!', text: 'The handle has only three pulls in it. Set every wheel first.' },

  help: {
    turn: {
      title: 'Turn the dial',
      text: 'Circle it with a finger or the mouse, twist it with two fingers, or roll the wheel. Fling it to spin, and touch it to stop. ← and → creep, ↑ and ↓ spin, and Enter pulls.',
    },
    wheels: {
      title: 'One wheel at a time',
      text: 'Stop wheel 1 on its gate, then turn the other way. Each full turn catches one more wheel, the last one first. Stop wheel 2 on its gate, turn back again, and so on.',
    },
    listen: {
      title: 'Listen',
      text: 'The lights on the dial close in as a gate comes near. KLIK is the gate, and TOK a false one. A wheel carried too far cannot be nudged back: catch it again.',
    },
    graph: {
      title: 'Read the graph',
      text: 'Expert locks are silent. Turn until every row is drawn. A wheel’s gate is the deep pinch that its row has and the row below lacks. Park each marker there, from the top down.',
    },
    pull: {
      title: 'Three pulls',
      text: 'When every wheel is set, pull the handle. Each pull in vain snaps off one of its three spokes. Slide off it to let go without pulling.',
    },
  },
};
