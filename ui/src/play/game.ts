import type { Snippet } from 'svelte';
import type { Difficulty, GameId, LevelInfo, LevelRef, StageProps, Win } from '~/bindings';
import type { HelpStep } from '~/kit/Help.svelte';
import type { PlayProps } from '~/state/rooms';
import type { Reaction } from './ending/reaction.svelte';
import type { Of } from './position.svelte';
import type { RulesName, Session } from './session.svelte';

export type GameName = GameId & RulesName;

/** What the shared screens need to know about a game. */
export interface GameInfo<G extends GameName = GameName> {
  id: G;
  /** What each star is for. */
  goals: readonly [string, string, string];
  /** The score's own figure, such as blocks. Beside one that is a time, a run's length is not shown. */
  measure: { label: () => string; format?: (measure: number) => string; isTime?: boolean };
  help: HelpStep[];
  /** What differs in each of the game's other varieties. */
  varieties?: Record<string, Partial<Pick<GameInfo, 'goals' | 'measure' | 'help'>>>;
}

export interface GameScreenProps<G extends GameName> extends PlayProps {
  game: GameInfo<G>;
  /** The variety of the level in play, if the game has several. */
  varietyOf?: (session: Session<G>) => string | undefined;
  /** Puts a job's mark, place and prize in the scene of one of its stages. */
  dress?: (scene: Of<G, 'scene'>, stage: StageProps) => Of<G, 'scene'>;
  /** The board, usually in a `BoardLayout`. */
  children: Snippet<[Session<G>, LevelInfo]>;
  /** One or two `Readout`s for the top bar. */
  readouts?: Snippet<[Session<G>, LevelInfo]>;
  /** More buttons for the pause menu. The function closes it. */
  menu?: Snippet<[Session<G>, LevelInfo, () => void]>;
  /** The scene that pays off a win, in a `Vignette`. */
  victory: Snippet<[Session<G>, Reaction]>;
  /** More for the win panel, under the stars. */
  afterWin?: Snippet<[Session<G>, Win, LevelInfo]>;
  /** What the panel says after a loss. */
  loss?: (session: Session<G>) => { title: string; text?: string };
  /** More buttons for that panel, beside Retry. */
  lossActions?: Snippet<[Session<G>, LevelInfo]>;
}

export function inVariety<G extends GameName>(game: GameInfo<G>, variety = ''): GameInfo<G> {
  return { ...game, ...game.varieties?.[variety] };
}

export function formatMeasure({ measure }: GameInfo, value: number): string {
  return measure.format?.(value) ?? String(value);
}

/** An endless level that is all but sure to be new. */
export function freshLevel(difficulty: Difficulty, variety?: string): LevelRef {
  return {
    from: 'endless',
    seed: freshSeed(),
    difficulty,
    variety,
  };
}

export const freshSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

/** The digits alone, so that "No. 123 456" is the same level. */
export const seedOf = (typed: string) => typed.normalize('NFKC').replace(/\D/g, '');
