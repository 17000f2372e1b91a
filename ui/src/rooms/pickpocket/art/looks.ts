import type { PickpocketMark } from '~/bindings';

/** The colours that dress a mark. */
export interface Look {
  skin: string;
  shade: string;
  hair: string;
  coat: string;
  weave: string;
  lining: string;
}

export const looks: Record<PickpocketMark, Look> = {
  banker: {
    skin: '#f2c29b',
    shade: '#dc9f78',
    hair: '#e9e4da',
    coat: '#3b3f58',
    weave: '#596083',
    lining: '#f1e6cf',
  },
  duchess: {
    skin: '#b87a52',
    shade: '#99603d',
    hair: '#d9d4e8',
    coat: '#5a2f66',
    weave: '#74427f',
    lining: '#f6e0dc',
  },
  captain: {
    skin: '#e5a97f',
    shade: '#c98860',
    hair: '#a9562b',
    coat: '#1f4468',
    weave: '#2f5b85',
    lining: '#e2eee6',
  },
  inspector: {
    skin: '#8d5a3b',
    shade: '#70442b',
    hair: '#241c22',
    coat: '#7d6238',
    weave: '#654d2a',
    lining: '#f1e6cf',
  },
};

const moods = ['carefree', 'puzzled', 'wary', 'angry'] as const;

/** The face that goes with a suspicion in percent. */
export function moodOf(suspicion: number) {
  if (suspicion >= 100) return 'shouting';
  return moods[[18, 40, 70].filter((from) => suspicion >= from).length] ?? 'angry';
}

export type Mood = ReturnType<typeof moodOf>;
