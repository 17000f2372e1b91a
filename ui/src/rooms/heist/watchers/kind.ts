import type { Component } from 'svelte';
import type {
  HeistCell,
  HeistDraftView,
  HeistFacing,
  HeistSetting,
  HeistWatch,
  HeistWatcher,
  HeistWatcherSettings,
  HeistWiring,
} from '~/bindings';
import type { Cue } from '~/sound';
import type { Errand } from '../editor/settings';
import type { Plan } from '../plan';
import type { Viewport } from '../viewport.svelte';

/** What every watcher has at one moment. */
export interface Outline {
  at: HeistCell;
  sees: HeistCell[];
  facing?: HeistFacing;
  /** Where a tap finds it in the editor, if not only `at`. */
  cells?: HeistCell[];
  /** The circuits whose badges it wears. A switch is on `when` its own is live. */
  wiring?: HeistWiring;
}

/** What is heard, and perhaps shouted over the board. */
export interface Reaction {
  sound?: Cue;
  word?: string;
  tone?: 'gold' | 'red' | 'teal';
  /** Where the word appears, if not over the thief. */
  at?: HeistCell;
}

/** One moment becoming the next. */
export interface Change {
  before: HeistWatch;
  now: HeistWatch;
  /** Whether a change in something so wired is worth a sound. What a patrol works for ever is not. */
  isNews: (wiring?: HeistWiring) => boolean;
}

export interface GroundProps {
  plan: Plan;
  watch: HeistWatch;
}

export interface OverlayProps {
  /** The moment on show, which may lie ahead. */
  watch: HeistWatch;
  /** Whether time has stopped. */
  isStill: boolean;
}

export interface FloorProps extends GroundProps {
  /** Once the thief is caught, all but the culprit fade. */
  opacityOf: (watcher: HeistWatcher) => number;
}

export interface FiguresProps {
  viewport: Viewport;
  watch: HeistWatch;
  /** The moment that the board looks ahead to. */
  ahead?: HeistWatch;
  culprit?: HeistWatcher;
  setting?: HeistSetting;
}

export interface SettingsProps {
  plan: Plan;
  draft: HeistDraftView;
  index: number;
  onset: (watcher: HeistWatcherSettings) => Promise<void>;
  onerrand: (errand: Errand) => void;
}

/** How the page shows and edits one kind of watcher. */
export interface Kind {
  /** Those of this kind, in the level's order. */
  outlines: (watch: HeistWatch) => Outline[];
  /** Drawn on the bare floor, under the loot and the cones. A change repaints the building, so nothing here moves. */
  Ground?: Component<GroundProps>;
  /** The colour of its beam, if it has eyes. What it sees is then lit as a cone, and a capture is traced back to it. */
  light?: string;
  /** Drawn on the floor, over the cones. */
  Floor?: Component<FloorProps>;
  /** The `Piece`s that stand on the map. */
  Figures?: Component<FiguresProps>;
  /** Covers the board in play, and stays put as the map pans. */
  Overlay?: Component<OverlayProps>;
  /** On a level's card, those of this kind whose state or wiring matters there. */
  Card?: Component<GroundProps>;
  /** One of them on a level's card, drawn round the origin. */
  Mark?: Component;
  /** To what these do that no event tells of. */
  reactionTo?: (change: Change) => Reaction | undefined;

  /** Its tool in the editor, and how a stroke of it looks: with or without a line or a rectangle, and with the icon at one end. */
  Icon: Component;
  stroke: { hasLine: boolean; hasArea?: boolean; iconAt: 'start' | 'end' };
  /** The cells of each one's patrol, where a tap finds it if nothing else is there. */
  patrols?: (draft: HeistDraftView) => HeistCell[][];
  Settings: Component<SettingsProps>;
}
