import Box from '@lucide/svelte/icons/box';
import Eye from '@lucide/svelte/icons/eye';
import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
import Grid from '@lucide/svelte/icons/grid-3x3';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Layers from '@lucide/svelte/icons/layers';
import Move from '@lucide/svelte/icons/move-3d';
import Orbit from '@lucide/svelte/icons/orbit';
import Puzzle from '@lucide/svelte/icons/puzzle';
import Star from '@lucide/svelte/icons/star';
import type { HelpStep } from '~/kit/Help.svelte';
import { t } from '~/messages';
import type { GameInfo } from '~/play/game';

const { help, goals, blocks } = t.forgery;

const building: HelpStep[] = [
  { icon: Box, ...help.build },
  { icon: Move, ...help.fill },
  { icon: Orbit, ...help.look },
  { icon: Layers, ...help.layers },
];

export const game: GameInfo<'shadow'> = {
  id: 'shadow',
  goals,
  measure: { label: blocks },
  help: [
    { icon: Eye, ...help.goal },
    { icon: Grid, ...help.walls },
    ...building,
    { icon: Star, ...help.stars },
    { icon: Keyboard, ...help.keys },
  ],
};

export const workshopHelp: HelpStep[] = [
  ...building,
  { icon: FlipHorizontal, ...help.mirror },
  { icon: Puzzle, ...help.makeLevel },
  { icon: Keyboard, ...help.keys },
];
