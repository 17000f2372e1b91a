export const credits = {
  title: 'Credits',
  ideas: 'Where the ideas came from',
  ideasLine: 'We took the ideas. The names, characters, art, levels and code are our own.',
  works: [
    {
      name: 'Be the Thief',
      by: 'The IE10 web experience',
      gave: 'The alias, the heist, the safe, the pocket and the bomb.',
    },
    {
      name: 'SHadOW!',
      by: 'Narek Galstyan and Lucas F. Salvador',
      gave: 'Blocks that cast the right shadows.',
    },
    { name: 'AdBubbles', by: 'Roundarch and OneRiot', gave: 'Trending topics in a physics tank.' },
  ],
  art: 'Faces, letters and icons',
  artLines: [
    'Open Peeps by Pablo Stanley (CC0 1.0), through DiceBear (MIT).',
    'Bangers by Vernon Adams, and Atkinson Hyperlegible by the Braille Institute (both OFL 1.1).',
    'DejaVu fonts (Bitstream Vera licence), for text in imported drawings.',
    'Lucide icons (ISC).',
  ],
  code: 'Built with',
};
