import type { ShadowMaterial } from '~/bindings';
import { hexToNumber, numberToHex } from './palette';

/** Textures are drawn on a square of this side. */
export const TEXTURE_SIDE = 16;

/** A stroke of a texture or, without a width, a filled shape. */
export interface Grain {
  path: string;
  colour: string;
  width?: number;
}

export type NamedMaterial = Exclude<ShadowMaterial, `#${string}`>;

const rivet = (x: number, y: number) => `M${x} ${y}h.01`;

const NAMED: Record<NamedMaterial, { colour: string; grain: Grain[] }> = {
  wood: {
    colour: '#d9964f',
    grain: [
      { path: 'M0 5.3h16v5.4H0z', colour: '#7a3f1726' },
      { path: 'M0 5.3h16M0 10.7h16', colour: '#6b3717', width: 0.4 },
      {
        path: 'M1 2q4-1 7 .3t7-.3M3 3.8q3-.6 6 0M1 7.2q3 .8 5.5 0M2 9.200h4M12.5 8h2.500M1 13q5 1.4 8 0t6 .4M9 14.800h4',
        colour: '#96541f',
        width: 0.3,
      },
      { path: 'M7.5 8a2 1 0 1 0 4 0 2 1 0 1 0-4 0M9.2 8h.6', colour: '#7a3f17', width: 0.35 },
    ],
  },
  marble: {
    colour: '#f3f0ea',
    grain: [
      { path: 'M0 12 5 9l2-4 5-2 2-3M7 16l3-4 6-2', colour: '#9aa3bd40', width: 2.2 },
      {
        path: 'M0 12 5 9l2-4 5-2 2-3M5 9l4 .5 2-2M7 16l3-4 6-2M7 5 4 3.5 3 1',
        colour: '#737d9c',
        width: 0.35,
      },
    ],
  },
  gold: {
    colour: '#f0b323',
    grain: [
      { path: 'M0 0h16l-2.5 2.500h-11v11L0 16z', colour: '#ffe58a' },
      { path: 'M16 16H0l2.5-2.500h11v-11L16 0z', colour: '#b9770e' },
      { path: 'M2.5 10 10 2.500h2.500l-10 10z', colour: '#fff6d0b0' },
      { path: 'M11 8.500q0 2.5 2 2.5-2 0-2 2.5 0-2.5-2-2.5 2 0 2-2.5', colour: '#fff' },
    ],
  },
  glass: {
    colour: '#9fe0ee',
    grain: [{ path: 'M3 8l5-5M3 11.5 11.5 3M10.5 13 13 10.5', colour: '#fff', width: 0.8 }],
  },
  jade: {
    colour: '#3fae84',
    grain: [
      { path: 'M0 11q4-5 8-2t8-4v5q-4 6-8 3t-8 3z', colour: '#b9f2d04d' },
      { path: 'M3 13V3h10v10H6V6h4v4H8.5', colour: '#17624b', width: 0.7 },
    ],
  },
  brick: {
    colour: '#b95a3e',
    grain: [
      { path: 'M0 4h4v4H0zM8 8h8v4H8zM4 12h8v4H4zM8 0h8v4H8z', colour: '#4a160d30' },
      {
        path: 'M0 4h16M0 8h16M0 12h16M8 0v4M4 4v4M12 4v4M8 8v4M4 12v4M12 12v4',
        colour: '#ecd5b5',
        width: 0.55,
      },
    ],
  },
  steel: {
    colour: '#97a4b8',
    grain: [
      { path: 'M0 13 13 0h3v2L2 16H0z', colour: '#ffffff40' },
      { path: rivet(3, 3) + rivet(13, 3) + rivet(3, 13) + rivet(13, 13), colour: '#2f3850', width: 2 },
      {
        path: rivet(2.8, 2.8) + rivet(12.8, 2.8) + rivet(2.8, 12.8) + rivet(12.8, 12.8),
        colour: '#e6ecf5',
        width: 1.1,
      },
    ],
  },
  // Each face takes its colour from the way it points. This is the colour of the top.
  normal: { colour: '#8cf78c', grain: [] },
};

/** What the normal-shaded material shows on its faces towards +x and +z. */
export const NORMAL_SIDES = { x: '#f78c8c', z: '#8c8cf7' };

export const NAMED_MATERIALS = Object.keys(NAMED) as NamedMaterial[];

/** Tile 0 is air and tile 1 a flat colour. The named materials follow. */
export const TILES: Grain[][] = [[], [], ...NAMED_MATERIALS.map((name) => NAMED[name].grain)];

const FLAT_TILE = 1;
const tileOf = (name: NamedMaterial) => NAMED_MATERIALS.indexOf(name) + 2;
const GLASS_TILE = tileOf('glass');
export const NORMAL_TILE = tileOf('normal');

export const isNamed = (material: ShadowMaterial): material is NamedMaterial => !material.startsWith('#');

/** A material as one number for grids and the GPU: its tile, then its red, green and blue. */
export function lookOf(material: ShadowMaterial) {
  const [tile, colour] = isNamed(material)
    ? [tileOf(material), NAMED[material].colour]
    : [FLAT_TILE, material];
  return (tile << 24) | hexToNumber(colour);
}

export const materialOf = (look: number): ShadowMaterial =>
  NAMED_MATERIALS[(look >> 24) - 2] ?? numberToHex(look);

export const colourOf = numberToHex;
export const grainOf = (look: number) => TILES[look >> 24] ?? [];
export const isClear = (look: number) => look >> 24 === GLASS_TILE;
