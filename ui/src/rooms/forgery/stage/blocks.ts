import {
  BufferGeometry,
  CanvasTexture,
  DataTexture,
  Mesh,
  RedFormat,
  Vector3,
  type ShaderMaterial,
  type Texture,
} from 'three';
import { NORMALS, around, eachCell, inLayer, type Box, type Grid, type Vec3 } from '../model/grid';
import { NORMAL_TILE, TEXTURE_SIDE, TILES, type Grain } from '../model/materials';
import { comicMaterial, type Press } from './comic';
import { ACROSS, FACES_A_ROW, FACE_BYTES, FaceList, UPWARD } from './faces';

const TILE_PIXELS = 128;
const FACE_TEXELS = FACE_BYTES / 4;

const table = (name: string, rows: readonly Vec3[]) =>
  `const vec3 ${name}[6] = vec3[](${rows.map((row) => `vec3(${row.join(', ')})`).join(', ')});`;

const vertexShader = /* glsl */ `
  ${table('NORMALS', NORMALS)}
  ${table('ACROSS', ACROSS)}
  ${table('UPWARD', UPWARD)}
  const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
  uniform sampler2D faces;
  uniform vec3 popFrom, popTo;
  uniform float pop, glare;
  varying vec2 spot;
  flat varying vec4 vLook, vEdges;
  flat varying float light, flash;

  vec4 column(int which) {
    int listed = gl_VertexID / 6;
    ivec2 texel = ivec2(listed % ${FACES_A_ROW} * ${FACE_TEXELS} + which, listed / ${FACES_A_ROW});
    return round(texelFetch(faces, texel, 0) * 255.0);
  }

  void main() {
    vec4 place = column(0), look = column(1);
    vEdges = column(2);
    spot = CORNERS[gl_VertexID % 6];
    int face = int(place.w);
    vec3 outward = NORMALS[face];
    vec3 point = place.xyz + 0.5 + 0.5 * outward + (spot.x - 0.5) * ACROSS[face] + (spot.y - 0.5) * UPWARD[face];
    flash = place.xyz == clamp(place.xyz, popFrom, popTo) ? pop : 0.0;
    point += (point - (popFrom + popTo + 1.0) / 2.0) / (popTo - popFrom + 1.0) * flash * 0.3;

    vLook = vec4(look.w == ${NORMAL_TILE}.0 ? outward * 0.42 + 0.55 : look.rgb / 255.0, look.w);
    light = outward.y > 0.5 ? 1.0 : abs(outward.z) > 0.5 ? 0.5 : 0.0;
    light = mix(light, 1.0, glare);
    // A face that is seen square on, as in the tour of a win, stands in the full light.
    light = max(light, smoothstep(0.85, 1.0, (normalMatrix * outward).z) * 0.9);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  uniform float opacity;
  varying vec2 spot;
  flat varying vec4 vLook, vEdges;
  flat varying float light, flash;

  void main() {
    vec4 grain = texture2D(atlas, vec2((vLook.w + 0.03 + 0.94 * spot.x) / ${TILES.length}.0, spot.y));
    vec3 colour = vLook.rgb * (1.0 - grain.a) + grain.rgb;
    colour = mix(colour * vec3(0.66, 0.64, 0.76), mix(colour, vec3(1.0, 0.97, 0.88), 0.14), light);

    vec4 gaps = vec4(spot.x, 1.0 - spot.x, spot.y, 1.0 - spot.y);
    vec4 nooks = step(1.5, vEdges) * (1.0 - gaps / 0.45);
    float nook = max(max(nooks.x, nooks.y), max(nooks.z, nooks.w));
    float shade = max(nook * 0.62, 0.42 - light);
    colour = mix(colour, INK, halftone(shade) * 0.42);

    vec4 heavy = min(vEdges, 1.0);
    vec4 width = nib * mix(vec4(0.3), vec4(1.0), heavy);
    vec4 lines = mix(vec4(0.55), vec4(1.0), heavy) * min(nib, 1.0) *
      vec4(pen(gaps.x, width.x), pen(gaps.y, width.y), pen(gaps.z, width.z), pen(gaps.w, width.w));
    float line = max(max(lines.x, lines.y), max(lines.z, lines.w));
    colour = mix(mix(colour, vec3(1.0), flash * 0.6), INK, line);
    gl_FragColor = vec4(colour, max(opacity, max(line, grain.a)));
  }
`;

/** Every block of a build in two draw calls: one for the solid ones and one for glass. */
export class Blocks {
  /** How swollen the latest edit is, from 0 to 1. */
  readonly pop = { value: 0 };
  /** How far the shaded faces are lit up, from 0 to 1. */
  readonly glare = { value: 0 };
  readonly batches: Batch[];
  /** Which columns hold a block. A spot on the floor beneath tells the eye where a floating one is. */
  readonly footprint: DataTexture;
  readonly #columns: Uint8Array;
  readonly #popFrom = { value: new Vector3() };
  readonly #popTo = { value: new Vector3() };
  readonly #atlas = drawAtlas();

  constructor(
    press: Press,
    private readonly grid: Grid,
  ) {
    const [width, , depth] = grid.size;
    this.#columns = new Uint8Array(width * depth);
    this.footprint = new DataTexture(this.#columns, width, depth, RedFormat);
    this.footprint.needsUpdate = true;
    const shared = {
      pop: this.pop,
      glare: this.glare,
      popFrom: this.#popFrom,
      popTo: this.#popTo,
      atlas: { value: this.#atlas },
    };
    this.batches = [false, true].map((clear) => {
      const uniforms = { ...shared, opacity: { value: clear ? 0.45 : 1 } };
      const options = { vertexShader, fragmentShader, uniforms, transparent: clear, depthWrite: !clear };
      return new Batch(new FaceList(grid, clear), comicMaterial(press, options));
    });
  }

  refresh(box: Box) {
    for (const batch of this.batches) batch.refresh(box);
    const { grid } = this;
    eachCell(inLayer(box, 0), (x, _, z) => {
      let y = 0;
      while (y < grid.size[1] && !grid.at(x, y, z)) y++;
      const [index, held] = [grid.index(x, 0, z), y < grid.size[1] ? 255 : 0];
      if (this.#columns[index] !== held) this.footprint.needsUpdate = true;
      this.#columns[index] = held;
    });
  }

  /** Chooses the cells that `pop` swells. */
  aimPop(box: Box) {
    const { from, to } = around(box);
    this.#popFrom.value.set(...from);
    this.#popTo.value.set(...to);
  }

  dispose() {
    this.#atlas.dispose();
    this.footprint.dispose();
    for (const batch of this.batches) batch.dispose();
  }
}

/**
 * A list of faces, which the vertex shader reads from a texture. Instanced quads would do the same,
 * but a software renderer draws each instance on its own.
 */
class Batch extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly #texture = { value: new DataTexture() };

  constructor(
    private readonly faces: FaceList,
    material: ShaderMaterial,
  ) {
    super(new BufferGeometry(), material);
    material.uniforms.faces = this.#texture;
    this.frustumCulled = this.visible = false;
  }

  refresh(box: Box) {
    if (!this.faces.refresh(box)) return;
    const { bytes, count } = this.faces;
    // A texture cannot grow, so a longer list gets a new one.
    if (this.#texture.value.image.data !== bytes) {
      this.#texture.value.dispose();
      const rows = bytes.length / (FACES_A_ROW * FACE_BYTES);
      this.#texture.value = new DataTexture(bytes, FACES_A_ROW * FACE_TEXELS, rows);
    }
    this.#texture.value.needsUpdate = true;
    this.geometry.setDrawRange(0, count * 6);
    this.visible = count > 0;
  }

  override dispose() {
    super.dispose();
    this.#texture.value.dispose();
  }
}

/** Draws every material's grain side by side, from the same paths as its SVG swatch. */
function drawAtlas(): Texture {
  const canvas = document.createElement('canvas');
  canvas.width = TILE_PIXELS * TILES.length;
  canvas.height = TILE_PIXELS;
  const brush = canvas.getContext('2d');
  const scale = TILE_PIXELS / TEXTURE_SIDE;
  TILES.forEach((grain, tile) => {
    if (!brush) return;
    brush.save();
    brush.setTransform(scale, 0, 0, scale, tile * TILE_PIXELS, 0);
    brush.clip(new Path2D(`M0 0H${TEXTURE_SIDE}V${TEXTURE_SIDE}H0z`));
    paintGrain(brush, grain);
    brush.restore();
  });
  const texture = new CanvasTexture(canvas);
  texture.premultiplyAlpha = true;
  return texture;
}

export function paintGrain(brush: CanvasRenderingContext2D, grain: Grain[]) {
  brush.lineCap = brush.lineJoin = 'round';
  for (const { path, colour, width } of grain) {
    brush.fillStyle = brush.strokeStyle = colour;
    brush.lineWidth = width ?? 0;
    if (width) brush.stroke(new Path2D(path));
    else brush.fill(new Path2D(path));
  }
}
