import type { StoryPanel } from '~/bindings';

/** How a story's panel is framed. */
export interface Shot {
  /** The heights that are in the picture, in a figure's units: the highest, and how many. */
  top: number;
  height: number;
  /** Of the backdrop. */
  zoom: number;
  tilt: number;
}

const SHOTS = {
  wide: { top: -240, height: 262, zoom: 1, tilt: 0 },
  medium: { top: -222, height: 180, zoom: 1.2, tilt: 0 },
  close: { top: -218, height: 146, zoom: 1.45, tilt: -6 },
} satisfies Record<string, Shot>;

export const isOutburst = ({ cast: [first] }: StoryPanel) =>
  first?.mood === 'angry' || first?.mood === 'shocked';

/** An outburst is seen close. Other talk goes to and fro by its `beat`, and the narrator shows the whole place. */
export function shotOf(panel: StoryPanel, beat: number): Shot {
  if (panel.cast.length === 0) return SHOTS.wide;
  if (panel.cast.some(({ role }) => role === 'prize' || role === 'decoy'))
    return panel.cast.length === 1 ? SHOTS.medium : SHOTS.wide;
  if (isOutburst(panel)) return SHOTS.close;
  return beat % 2 ? SHOTS.medium : SHOTS.wide;
}
