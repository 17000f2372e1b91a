import Box from '@lucide/svelte/icons/box';
import Eye from '@lucide/svelte/icons/eye';
import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
import Grid from '@lucide/svelte/icons/grid-3x3';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Layers from '@lucide/svelte/icons/layers';
import Move from '@lucide/svelte/icons/move-3d';
import Orbit from '@lucide/svelte/icons/orbit';
import PenLine from '@lucide/svelte/icons/pen-line';
import Puzzle from '@lucide/svelte/icons/puzzle';
import Scissors from '@lucide/svelte/icons/scissors';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Star from '@lucide/svelte/icons/star';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';
import type { GameInfo } from '~/play/game';
import { varieties } from './clued/varieties';

const { help, goals } = t.forgery;

const building: HelpStep[] = [
  { icon: Box, words: help.build },
  { icon: Move, words: help.fill },
  { icon: Orbit, words: help.look },
  { icon: Layers, words: help.layers },
];

export const game: GameInfo<'shadow'> = {
  id: 'shadow',
  goals,
  measure: { label: () => t.forgery.blocks },
  help: [
    { icon: Eye, words: help.goal },
    { icon: Grid, words: help.walls },
    ...building,
    { icon: Star, words: help.stars },
    { icon: Keyboard, words: help.keys },
  ],
  varieties,
};

export const workshopHelp: HelpStep[] = [
  ...building,
  { icon: FlipHorizontal, words: help.mirror },
  { icon: Puzzle, words: help.makeLevel },
  { icon: Keyboard, words: help.keys },
];

export const showpieceHelp: HelpStep[] = [{ icon: Sparkles, words: help.showpiece }, ...workshopHelp];

export const sketchHelp: HelpStep[] = [
  { icon: PenLine, words: help.sketch },
  { icon: Scissors, words: help.verdict },
];
