import {
  DataTexture,
  DoubleSide,
  Mesh,
  PlaneGeometry,
  RedFormat,
  Vector2,
  Vector4,
  type ShaderMaterial,
  type Texture,
} from 'three';
import { around, dot, type Box, type Vec3 } from '../model/grid';
import { SIDES, Shade, type Wall } from '../model/walls';
import { comicMaterial, type Press } from './comic';
import { measureRoom, type View } from './view';

/** How far the walls and floor run on, in room units. They must pass the edge of any screen. */
const FAR = 60;

/** Hands the fragment shader its place on the surface, in cells along the surface's two axes. */
const vertexShader = /* glsl */ `
  uniform vec3 across, upward;
  varying vec2 spot;
  void main() {
    spot = vec2(dot(position, across), dot(position, upward));
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const SURFACE = /* glsl */ `
  uniform sampler2D shades;
  uniform vec2 size;
  uniform vec4 cursor;
  uniform float unit, gap, rim, plinth, layer;
  varying vec2 spot;

  int shadeAt(vec2 cell) {
    if (cell != clamp(cell, vec2(0.0), size - 1.0)) return ${Shade.blank};
    return int(texelFetch(shades, ivec2(cell), 0).r * 255.0 + 0.5);
  }

  bool wanted(int shade) {
    return shade != ${Shade.blank} && shade != ${Shade.stray};
  }

  // Missing cells are dotted, covered ones solid and stray ones crossed. A line rings the target.
  vec3 target(vec3 colour) {
    vec2 cell = floor(spot), inner = spot - cell, centred = inner - 0.5;
    int shade = shadeAt(cell);
    vec2 rules = spot - round(spot);
    vec2 perPixel = fwidth(spot) * pixelRatio;
    vec2 near = abs(rules) / perPixel;
    float grid = clamp(1.0 - min(near.x, near.y), 0.0, 1.0) * step(box(spot, vec2(0.0), size), 0.03);
    float dots = within(length(fract(spot * 3.0) - 0.5) - 0.2);
    float cross = within(max(abs(abs(centred.x) - abs(centred.y)) - 0.11, length(centred) - 0.42));
    float ring = within(abs(length(centred) - 0.27) - 0.07);

    if (shade == ${Shade.missing}) colour = mix(mix(TEAL, PAPER, 0.42), NIGHT, dots * 0.8);
    if (shade == ${Shade.covered}) colour = INK;
    if (shade == ${Shade.stray}) colour = mix(RED, PAPER, cross);
    if (shade == ${Shade.impossible}) colour = mix(PAPER, RED, ring);
    colour = mix(colour, shade == ${Shade.covered} ? NIGHT * 1.5 : NIGHT, grid * 0.4 * min(nib, 1.0));

    vec2 beyond = sign(centred);
    bool mine = wanted(shade);
    bool edgeX = mine != wanted(shadeAt(cell + vec2(beyond.x, 0.0)));
    bool edgeY = mine != wanted(shadeAt(cell + vec2(0.0, beyond.y)));
    bool corner = mine != wanted(shadeAt(cell + beyond));
    float outline = min(min(edgeX ? near.x : 9.0, edgeY ? near.y : 9.0), corner ? max(near.x, near.y) : 9.0);
    colour = mix(colour, INK, clamp((nib * 0.8 - outline) * pixelRatio + 0.5, 0.0, 1.0));

    float aim = box(spot, cursor.xy, cursor.zw);
    colour = mix(colour, INK, pen(aim, nib * 1.2));
    return mix(colour, vec3(1.0), pen(aim, nib * 0.6));
  }
`;

const wallShader = /* glsl */ `
  ${SURFACE}
  uniform float behind;

  void main() {
    vec2 room = (spot + vec2(gap, plinth)) / unit;
    float pool = (length(spot - size / 2.0) - length(size) / 2.0) / unit;

    vec3 colour = NIGHT * (0.92 + 0.16 * within(abs(fract(room.x * 0.9) - 0.5) - 0.2));
    // Moonlight through a blind.
    vec2 window = vec2(room.x - 1.2, room.y - (size.y + plinth) / unit - 1.6 - room.x * 0.12);
    float slats = within(box(window, vec2(0.0), vec2(4.6, 4.2))) * within(abs(fract(window.y / 0.6) - 0.3) - 0.27);
    colour = mix(colour, vec3(0.24, 0.33, 0.5), slats * (1.0 - pen(window.x - 2.3, 2.0)));
    colour = mix(colour, INK, halftone((pool - 1.5) / 11.0) * 0.8);

    colour = mix(colour, vec3(0.62, 0.5, 0.3), halftone(0.8 - pool * 0.62));
    vec3 lit = mix(PAPER, mix(GOLD, PAPER, 0.45), halftone(0.75 + pool * 0.7));
    colour = mix(colour, lit, within(pool - 0.1));

    float band = within(abs(spot.y - layer - 0.5) - 0.5) * within(abs(spot.x - size.x / 2.0) - size.x / 2.0 - rim * 2.0);
    colour = target(mix(colour, GOLD, band * 0.6));

    colour = mix(colour, mix(colour, vec3(0.2, 0.13, 0.14), 0.78), within(room.y - 0.42));
    colour = mix(colour, INK, max(max(pen(room.y - 0.42, 1.0), pen(room.y, 2.0)), pen(room.x, 1.6)));

    // From behind, only the target is left, and the build shows through it.
    float pane = within(box(spot, vec2(-rim), size + rim)) * 0.3;
    gl_FragColor = vec4(colour, mix(1.0, pane, behind));
  }
`;

const plinthTopShader = /* glsl */ `
  ${SURFACE}
  uniform sampler2D footprint;
  void main() {
    float edge = box(spot, vec2(0.0), size);
    vec3 colour = PAPER * (0.97 - 0.06 * mod(floor(spot.x) + floor(spot.y), 2.0));
    float overhead = texture2D(footprint, spot / size).r;
    colour = mix(colour, NIGHT, within(length(fract(spot) - 0.5) - 0.3) * overhead * 0.25);
    colour = target(mix(GOLD, colour, within(edge)));
    gl_FragColor = vec4(mix(colour, INK, max(pen(edge, 0.6), pen(edge - rim, 2.0))), 1.0);
  }
`;

const floorShader = /* glsl */ `
  ${SURFACE}
  void main() {
    vec2 tile = (spot + gap) / (unit * 1.5) + 0.5;
    vec2 wave = abs(fract(tile / 2.0) - 0.5) - 0.25;
    float chequer = abs(within(wave.x) - within(wave.y));
    vec3 colour = mix(vec3(0.13, 0.15, 0.24), vec3(0.2, 0.23, 0.34), chequer);

    // Each lamp's light spills along the floor to its wall.
    vec2 aside = (abs(spot - size / 2.0) - size / 2.0) / unit;
    vec2 narrowing = max(spot - size, 0.0) / gap * size.yx / (2.0 * unit);
    vec2 beams = 0.5 - (aside + narrowing.yx) * 0.7;
    colour = mix(colour, vec3(0.62, 0.5, 0.3), halftone(min(max(beams.x, beams.y), 0.62)) * 0.85);

    float away = length(spot - size / 2.0) / unit;
    colour = mix(colour, INK, halftone((away - 5.0) / 9.0));
    colour = mix(colour, INK, within(box(spot, vec2(-rim), size + rim + unit * vec2(0.5, 0.2))) * 0.85);
    gl_FragColor = vec4(colour, 1.0);
  }
`;

/** A flat part of the room, which may show a wall's cells. */
export class Surface extends Mesh<PlaneGeometry, ShaderMaterial> {
  readonly #shades: DataTexture;
  readonly #cursor = new Vector4();
  readonly #layer = { value: -9 };
  readonly #behind = { value: 0 };
  readonly #facing: Vec3;

  /** A wall with its target. For the shadow from above, that is the top of the plinth. */
  static wall(press: Press, size: Vec3, wall: Wall, footprint: Texture) {
    const { unit, gap, rim, plinth } = measureRoom(size);
    if (wall.side !== 'floor')
      return new Surface(press, size, wall, wallShader, [-gap, -plinth, FAR * unit, FAR * unit], -gap);
    const top = new Surface(
      press,
      size,
      wall,
      plinthTopShader,
      [-rim, -rim, size[0] + rim, size[2] + rim],
      0,
    );
    top.material.uniforms.footprint = { value: footprint };
    return top;
  }

  static floor(press: Press, size: Vec3, top: Wall) {
    const { unit, plinth } = measureRoom(size);
    const far = 3 * FAR * unit;
    return new Surface(press, size, top, floorShader, [-far, -far, far, far], -plinth);
  }

  private constructor(
    press: Press,
    size: Vec3,
    private readonly wall: Wall,
    fragmentShader: string,
    [left, bottom, right, top]: [number, number, number, number],
    depth: number,
  ) {
    super(new PlaneGeometry());
    const { across, upward, facing } = SIDES[wall.side];
    const corners = [
      [left, top],
      [right, top],
      [left, bottom],
      [right, bottom],
    ] as const;
    corners.forEach(([u, v], corner) => {
      const along = (axis: 0 | 1 | 2) => across[axis] * u + upward[axis] * v + facing[axis] * depth;
      this.geometry.getAttribute('position').setXYZ(corner, along(0), along(1), along(2));
    });
    this.#facing = facing;
    this.#shades = new DataTexture(wall.shades, wall.width, wall.height, RedFormat);

    const values = {
      ...measureRoom(size),
      across,
      upward,
      shades: this.#shades,
      size: new Vector2(wall.width, wall.height),
      cursor: this.#cursor,
    };
    const constants = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
    const uniforms = { ...constants, layer: this.#layer, behind: this.#behind };
    const transparent = fragmentShader === wallShader;
    const options = { vertexShader, fragmentShader, uniforms, transparent, forceSinglePass: true };
    this.material = comicMaterial(press, { ...options, side: DoubleSide });
    this.frustumCulled = false;
    this.refresh();
    this.aim(undefined, undefined);
  }

  refresh() {
    this.#shades.needsUpdate = true;
  }

  /** Frames the place where `box` would cast its shadow, and lights the row of the open layer. */
  aim(box: Box | undefined, layer: number | undefined) {
    this.#layer.value = layer ?? -9;
    const { across, upward } = SIDES[this.wall.side];
    const { from, to } = around(box ?? { from: [-1e4, -1e4, -1e4], to: [-1e4, -1e4, -1e4] });
    this.#cursor.set(dot(from, across), dot(from, upward), dot(to, across) + 1, dot(to, upward) + 1);
  }

  face(view: View) {
    if (!this.material.transparent) return;
    const behind = dot(view.back, this.#facing) < 0;
    this.#behind.value = Number(behind);
    this.material.depthWrite = !behind;
    this.renderOrder = behind ? 2 : -1;
  }

  dispose() {
    this.#shades.dispose();
  }
}
