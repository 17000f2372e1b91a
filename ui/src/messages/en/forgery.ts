import { count as countOf } from './count';

const count = (blocks: number) => countOf(blocks, 'block');

const walls = { left: 'Left wall', right: 'Right wall', floor: 'Floor' };

const shades = {
  blank: 'keep it lit',
  missing: 'missing',
  covered: 'covered',
  stray: 'stray',
  impossible: 'cannot be covered',
};

export const forgery = {
  goals: ['Match the shadows', 'Match with the fewest blocks', 'Match with the most blocks'] as const,
  blocks: 'Blocks',
  count,
  walls,
  stage: 'The build and its shadows. Press an arrow key to build in the layer editor.',

  tools: {
    label: 'Tools',
    add: 'Add',
    erase: 'Erase',
    paint: 'Paint',
    pick: 'Sample',
    mirror: 'Mirror',
    material: 'Material',
    layers: 'Layers',
    zoom: 'Zoom',
    hint: 'Hint',
    takeHint: 'Do it',

    aims: { match: 'Match', fewest: 'Fewest', most: 'Most' },
  },

  materials: {
    wood: 'Wood',
    marble: 'Marble',
    gold: 'Gold',
    glass: 'Glass',
    jade: 'Jade',
    brick: 'Brick',
    steel: 'Steel',
    normal: 'Normal-shaded',
  },

  colour: {
    title: 'Any colour',
    use: 'Use this mix',
    names: {
      red: 'Red',
      orange: 'Orange',
      yellow: 'Yellow',
      green: 'Green',
      teal: 'Teal',
      blue: 'Blue',
      purple: 'Purple',
      pink: 'Pink',
      white: 'White',
      black: 'Black',
    },
  },

  tally: {
    missing: (cells: number) => `${cells} missing`,
    stray: (cells: number) => `${cells} stray`,
    fewest: (blocks: number, isProven: boolean) => `${isProven ? 'Fewest' : 'Best known'} ${blocks}`,
    most: (blocks: number) => `Most ${blocks}`,
  },

  layers: {
    label: 'Layer editor. Arrow keys move, W and S change layer, and Enter uses the tool.',
    up: 'Layer up',
    down: 'Layer down',
    zoomIn: 'Larger cells',
    zoomOut: 'Whole layer',
    which: (layer: number, of: number) => `Layer ${layer} of ${of}`,
    cursor: (
      [x, y, z]: readonly [number, number, number],
      isFilled: boolean,
      behind: (readonly [keyof typeof walls, keyof typeof shades])[],
    ) =>
      [
        `Column ${x + 1}, row ${z + 1}, layer ${y + 1}: ${isFilled ? 'a block' : 'empty'}.`,
        ...behind.map(([wall, shade]) => `${walls[wall]}: ${shades[shade]}.`),
      ].join(' '),
  },

  guide: {
    match: 'Shade every dotted cell, and no other.',
    fewest: (blocks: number) => `For a star, match the shadows with only ${count(blocks)}.`,
    most: (blocks: number) => `For a star, pack in all ${count(blocks)} that the shadows allow.`,
    matched: 'A perfect match. Nobody will know.',
    flat: 'No 3D on this device, so build it layer by layer.',
    skip: 'Tap to skip',
    lesson: {
      floor: 'Forge the statue’s two shadows. Tap the floor.',
      again: 'One block, two shadows. Dotted cells still need one.',
      stack: 'Tap the top of a block to stack another.',
      erase: 'A cross is a stray shadow. Choose Erase, and tap its block.',
      chooseAdd: 'A block is missing. Choose Add to place it.',
      layers: 'This is one layer, from above. Tap where two beams cross.',
      takeBack: 'A cross is a stray shadow. Tap its block to take it back.',
    },
    hints: {
      stray: 'The marked block casts a stray shadow. It must go.',
      spare: 'The marked block stands between you and the fewest.',
      add: 'A block in the marked cell would help.',
      done: 'Nothing to add: this build earns that star.',
      impossible: 'This one cannot be done. No block can cover the ringed cells.',
    },
  },

  words: {
    fill: 'Ka-chunk!',
    facing: { left: 'A match!', right: 'Dead ringer!', floor: 'Spot on!' },
  },

  gallery: {
    title: 'Gallery',
    line: 'Tap a forgery to put it back on the bench.',
    empty: 'Nothing on show yet. Every build that wins this level is kept here.',
    reopen: (name: string, blocks: number) => `Reopen the build by ${name}, ${count(blocks)}`,
  },

  pinned: {
    title: 'Your forgeries',
    open: (name: string) => `Open your forgery ${name}`,
  },

  files: { share: 'Share build', open: 'Open a file', photograph: 'Save a picture' },

  workshop: {
    title: 'Workshop',
    line: 'Build anything, and turn it into a level.',
    menu: 'Design',
    create: 'New design',
    emptyTitle: 'A bare bench',
    empty: 'Build whatever you like, or open a MagicaVoxel model. Any design can become a level.',
    newName: (number: number) => `Design ${number}`,
    copyName: (name: string) => `${name} copy`,
    open: (name: string, blocks: number) => `Open ${name}, ${count(blocks)}`,
    renameOne: (name: string) => `Rename ${name}`,
    duplicate: (name: string) => `Duplicate ${name}`,
    delete: (name: string) => `Delete ${name}`,
    deleted: (name: string) => `Deleted ${name}.`,
    flip: 'Flip',
    clear: 'Clear',
    resize: 'Grid size',
    sides: ['Width', 'Height', 'Depth'] as const,
    resizeLine: 'No block is lost: the build slides inwards if it must.',
    resizeTo: (size: string) => `Make it ${size}`,
    makeLevel: 'Make a level',
    makeLevelLine: 'The level holds only the shadows, so your build stays a secret.',
    shadows: 'Shadows',
    twoShadows: 'Two shadows',
    threeShadows: 'Three shadows',
    play: 'Play it',
    captions: {
      empty: 'Tap the floor to add a block, or drag to lay many.',
      saved: 'All saved. The menu makes this a level.',
      unsaved: 'Not saved yet. Caper holds your build, and keeps trying.',
      pick: 'Tap a block to take up its material.',
      mirror: {
        x: 'Mirroring along the right wall. Tap Mirror to turn it.',
        z: 'Mirroring along the left wall. Tap Mirror to turn it.',
        y: 'Mirroring top and bottom. Tap Mirror to stop.',
      },
    },
  },

  help: {
    goal: {
      title: 'Forge the shadows',
      text: 'The guards only ever see the statue’s shadows. Build anything that casts the same ones. Blocks may float.',
    },
    walls: {
      title: 'Read the walls',
      text: 'A dotted cell still needs a shadow, a solid one has it, and a crossed one should be lit. Later levels add a third shadow, on the floor.',
    },
    build: {
      title: 'Tap to build',
      text: 'Tap the floor or the face of a block to add one. Erase and Paint work the same way. Undo goes back as far as you like.',
    },
    fill: {
      title: 'Drag to fill',
      text: 'Drag from a block to fill a line. Turn a corner for a slab, and another for a box.',
    },
    look: {
      title: 'Look around',
      text: 'Drag the background to turn the room. Pinch, roll the wheel or tap Zoom to come closer. Double-tap the background to go back.',
    },
    layers: {
      title: 'Work in layers',
      text: 'Layers shows one slice from above, with its targets along the edges. Use it for floating and hidden blocks. A second tap takes a block away, and the ladder shows which layers still need work.',
    },
    stars: {
      title: 'Three stars, free hints',
      text: 'Match the shadows, then match them with the fewest blocks, and with the most. The star button chooses where hints lead.',
    },
    mirror: {
      title: 'Mirror and sample',
      text: 'Mirror repeats each edit across the middle of the grid. Sample takes up the material of a block.',
    },
    makeLevel: {
      title: 'Make a level',
      text: 'The menu turns your design’s shadows into a level, to play or to send to a friend.',
    },
    keys: {
      title: 'Keys',
      text: 'Arrows move, W and S change layer, Enter builds and Shift stretches a box. A adds, E erases, B paints, Z undoes and Y redoes. H hints. Comma and full stop turn the room.',
    },
  },
};
