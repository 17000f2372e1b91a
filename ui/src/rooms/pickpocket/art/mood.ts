const moods = ['carefree', 'puzzled', 'wary', 'angry'] as const;

/** The face that goes with a suspicion in percent. */
export function moodOf(suspicion: number) {
  if (suspicion >= 100) return 'shouting';
  return moods[[18, 40, 70].filter((from) => suspicion >= from).length] ?? 'angry';
}

export type Mood = ReturnType<typeof moodOf>;
