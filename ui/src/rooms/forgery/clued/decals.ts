import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  DynamicDrawUsage,
  Mesh,
  ShaderMaterial,
} from 'three';
import type { Vec3 } from '../model/grid';
import { TEXTURE_SIDE } from '../model/materials';
import { paintGrain } from '../stage/blocks';
import type { Glyph } from './glyphs';
import type { Stick } from './scenery';

const TILE_PIXELS = 112;
/** Keeps a glyph's neighbours out of its smaller mipmaps. */
const MARGIN = 8;
const PITCH = TILE_PIXELS + 2 * MARGIN;
/** Two on each face that a 10-cube can show, and the walls. */
const MOST_DECALS = 6400;
const CORNERS = [0, 1, 2, 3];

/** Every glyph of a level, side by side in one texture. */
export class Atlas extends CanvasTexture {
  readonly columns: number;
  readonly tiles: Map<Glyph, number>;

  constructor(glyphs: Set<Glyph>, font: string) {
    const canvas = document.createElement('canvas');
    super(canvas);
    this.columns = Math.ceil(Math.sqrt(glyphs.size));
    this.tiles = new Map([...glyphs].map((glyph, tile) => [glyph, tile]));
    [this.premultiplyAlpha, this.flipY] = [true, false];
    canvas.width = canvas.height = this.columns * PITCH;
    const brush = canvas.getContext('2d');
    const scale = TILE_PIXELS / TEXTURE_SIDE;
    for (const [{ grain, number }, tile] of this.tiles) {
      if (!brush) return;
      const [left, top] = [(tile % this.columns) * PITCH, Math.floor(tile / this.columns) * PITCH];
      brush.setTransform(scale, 0, 0, scale, left + MARGIN, top + MARGIN);
      paintGrain(brush, grain);
      if (!number) continue;
      [brush.font, brush.fillStyle, brush.textAlign] = [
        `700 ${number.size}px ${font}`,
        number.colour,
        'center',
      ];
      brush.fillText(String(number.value), 8, 8 + number.size * 0.34);
    }
  }
}

/** Glyphs stuck on blocks and walls, in one draw call. */
export class Decals extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly #places = new BufferAttribute(new Float32Array(MOST_DECALS * 12), 3).setUsage(DynamicDrawUsage);
  readonly #spots = new BufferAttribute(new Float32Array(MOST_DECALS * 8), 2).setUsage(DynamicDrawUsage);

  constructor(private readonly atlas: Atlas) {
    super(
      new BufferGeometry(),
      new ShaderMaterial({
        uniforms: { atlas: { value: atlas } },
        vertexShader: /* glsl */ `
          varying vec2 spot;
          void main() {
            spot = uv;
            gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
          }`,
        fragmentShader: /* glsl */ `
          uniform sampler2D atlas;
          varying vec2 spot;
          void main() { gl_FragColor = texture2D(atlas, spot, -0.7); }`,
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: false,
      }),
    );
    const order = [0, 1, 2, 2, 1, 3];
    const indices = Uint16Array.from(
      { length: MOST_DECALS * 6 },
      (_, n) => 4 * Math.floor(n / 6) + (order[n % 6] ?? 0),
    );
    this.geometry.setIndex(new BufferAttribute(indices, 1));
    this.geometry.setAttribute('position', this.#places).setAttribute('uv', this.#spots);
    this.frustumCulled = false;
  }

  /** Replaces all the decals with those that `arrange` sticks on. */
  lay(arrange: (stick: Stick) => void) {
    const { tiles, columns } = this.atlas;
    const [places, spots] = [this.#places, this.#spots];
    let count = 0;
    arrange((glyph: Glyph, middle: Vec3, across: Vec3, upward: Vec3, side = 1) => {
      const tile = tiles.get(glyph);
      if (tile === undefined || count === MOST_DECALS) return;
      for (const corner of CORNERS) {
        const [right, up] = [(corner & 1) - 0.5, (corner >> 1) - 0.5];
        const [u, v, vertex] = [right * side, up * side, count * 4 + corner];
        places.setXYZ(
          vertex,
          middle[0] + across[0] * u + upward[0] * v,
          middle[1] + across[1] * u + upward[1] * v,
          middle[2] + across[2] * u + upward[2] * v,
        );
        spots.setXY(
          vertex,
          ((tile % columns) + 0.5 + (right * TILE_PIXELS) / PITCH) / columns,
          (Math.floor(tile / columns) + 0.5 - (up * TILE_PIXELS) / PITCH) / columns,
        );
      }
      count++;
    });
    for (const attribute of [places, spots]) {
      attribute.addUpdateRange(0, count * 4 * attribute.itemSize);
      attribute.needsUpdate = count > 0;
    }
    this.geometry.setDrawRange(0, count * 6);
    this.visible = count > 0;
  }
}
