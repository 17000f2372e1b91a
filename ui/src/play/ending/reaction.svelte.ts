import type { Win } from '~/bindings';
import { portraitWith } from '~/shared/expression';

export type Mood = 'proud' | 'glad' | 'relieved' | 'sore';

/** The part that a figure's face is changed to. */
const FACES: Record<Mood, string> = {
  proud: 'smileLOL',
  glad: 'cheeky',
  relieved: 'eyesClosed',
  sore: 'concernedFear',
};

export function moodAfter({ score, assisted }: Win): Mood {
  const stars = score.stars.filter(Boolean).length;
  return assisted || stars < 2 ? 'relieved' : stars === 2 ? 'glad' : 'proud';
}

/** How the player's alias takes an ending. */
export class Reaction {
  /** The portrait with the mood on its face, once it is drawn. A face that the player drew or imported has none. */
  portrait = $state<string>();

  constructor(readonly mood: Mood) {
    void portraitWith(FACES[mood]).then((portrait) => (this.portrait = portrait));
  }
}
