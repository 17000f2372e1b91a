import {
  BoxGeometry,
  Color,
  CylinderGeometry,
  Float32BufferAttribute,
  Mesh,
  SphereGeometry,
  TorusGeometry,
  type BufferGeometry,
  type ShaderMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { around, extent, plus, vec, type Box, type Vec3 } from '../model/grid';
import { INKS, channels } from '../model/palette';
import { comicMaterial, type Press } from './comic';
import { measureRoom } from './view';

/** Hands the fragment shader its distances from the edges of a box's face, in cells. */
const boxVertexShader = /* glsl */ `
  varying vec2 spot, span;
  varying vec3 outward;
  void main() {
    vec3 sides = vec3(length(modelMatrix[0].xyz), modelMatrix[1].y, length(modelMatrix[2].xyz));
    span = abs(normal.x) > 0.5 ? sides.zy : abs(normal.y) > 0.5 ? sides.xz : sides.xy;
    spot = uv * span;
    outward = normal;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const markerShader = /* glsl */ `
  uniform vec3 tint;
  uniform float fill, hatch;
  varying vec2 spot, span;
  void main() {
    float edge = box(spot, vec2(0.0), span);
    float stripes = within(abs(fract((spot.x + spot.y) * 2.5) - 0.5) - 0.2);
    float ink = pen(edge, nib * 1.7), core = pen(edge, nib * 0.9);
    float alpha = fill * mix(1.0, stripes * 1.6, hatch);
    gl_FragColor = vec4(mix(tint, INK, ink - core), max(alpha, ink));
  }
`;

const plinthShader = /* glsl */ `
  varying vec2 spot, span;
  varying vec3 outward;
  void main() {
    float dark = step(0.5, abs(outward.x)), height = spot.y / span.y;
    vec3 colour = mix(vec3(0.5, 0.27, 0.18), vec3(0.33, 0.18, 0.16), dark);
    float panel = box(vec2(fract(spot.x / span.x * 4.0), height), vec2(0.07, 0.2), vec2(0.93, 0.58));
    colour = mix(colour, INK, max(pen(panel, 0.5), halftone(within(panel) * 0.5) * 0.5));
    colour = mix(colour, GOLD * (0.9 - 0.25 * dark), within(0.76 - height));
    colour = mix(colour, INK, max(pen(box(spot, vec2(0.0), span), 2.0), pen(height - 0.76, 0.6)));
    gl_FragColor = vec4(colour, 1.0);
  }
`;

const MARKS = {
  add: { tint: '#ffffff', fill: 0.28, hatch: 0 },
  face: { tint: INKS.gold, fill: 0.75, hatch: 0 },
  erase: { tint: INKS.red, fill: 0.5, hatch: 1 },
  help: { tint: INKS.teal, fill: 0.55, hatch: 0 },
  focus: { tint: '#f8dc72', fill: 0.18, hatch: 0 },
  layer: { tint: INKS.gold, fill: 0.08, hatch: 0 },
};

export type Mark = keyof typeof MARKS;

/** A see-through box that points at cells. */
export class Marker extends Mesh<BoxGeometry, ShaderMaterial> {
  readonly #uniforms = { tint: { value: new Color() }, fill: { value: 0 }, hatch: { value: 0 } };

  /** With `throughBlocks` it shows even where the build is in front of it. */
  constructor(press: Press, throughBlocks = false) {
    super(new BoxGeometry());
    this.material = comicMaterial(press, {
      vertexShader: boxVertexShader,
      fragmentShader: markerShader,
      uniforms: this.#uniforms,
      transparent: true,
      depthWrite: false,
      depthTest: !throughBlocks,
    });
    this.renderOrder = 1;
    this.visible = false;
  }

  /** With a `normal`, only that face of the box is marked. */
  show(box: Box | undefined, mark: Mark, normal: Vec3 = [0, 0, 0]) {
    this.visible = box !== undefined;
    if (!box) return;
    const sides = extent(box);
    this.position.set(...plus(plus(around(box).from, sides, 0.5), normal, 0.5));
    this.scale.set(...vec((axis) => (normal[axis] ? 0 : sides[axis]) + 0.04));
    const { tint, fill, hatch } = MARKS[mark];
    this.#uniforms.tint.value.fromArray(channels(tint));
    this.#uniforms.fill.value = fill;
    this.#uniforms.hatch.value = hatch;
  }
}

export function buildPlinth(press: Press, size: Vec3) {
  const { rim, plinth } = measureRoom(size);
  const material = comicMaterial(press, { vertexShader: boxVertexShader, fragmentShader: plinthShader });
  const mesh = new Mesh(new BoxGeometry(), material);
  // It stops just short of the floor of the grid, which is drawn on top.
  mesh.scale.set(size[0] + 2 * rim, plinth * 0.98, size[2] + 2 * rim);
  mesh.position.set(size[0] / 2, -plinth * 0.51, size[2] / 2);
  return mesh;
}

const lampVertexShader = /* glsl */ `
  attribute vec4 paint;
  varying vec4 vPaint;
  varying vec3 outward;
  void main() {
    vPaint = paint;
    outward = normalize(normalMatrix * normal);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position + normal * paint.a, 1.0);
  }
`;

const lampShader = /* glsl */ `
  varying vec4 vPaint;
  varying vec3 outward;
  void main() {
    float light = dot(normalize(outward), vec3(-0.3, 0.85, 0.43));
    vec3 colour = mix(vPaint.rgb, INK, halftone(0.55 - light * 0.7) * 0.7);
    colour = mix(colour, PAPER, within(0.95 - light) * 0.6);
    gl_FragColor = vec4(vPaint.a > 0.0 ? INK : colour, 1.0);
  }
`;

/** A stage lamp on a tripod, shining along -z. A swollen copy, inside out, inks its outline. */
export function buildLamp(press: Press) {
  const steel = '#6b7896';
  const head = (part: BufferGeometry) => part.rotateX(0.2).translate(0, 1.12, 0);
  const barrel = (front: number, back: number, length: number, z: number) =>
    head(new CylinderGeometry(back, front, length, 20).rotateX(Math.PI / 2).translate(0, 0, z));
  const leg = (turn: number) =>
    new CylinderGeometry(0.035, 0.035, 0.75, 8).translate(0, -0.37, 0).rotateX(0.75).rotateY(turn);
  const parts: [BufferGeometry, string][] = [
    [barrel(0.36, 0.3, 0.7, 0), steel],
    [barrel(0.5, 0.36, 0.24, -0.46), steel],
    [barrel(0.44, 0.44, 0.03, -0.58), '#fff6d8'],
    [head(new SphereGeometry(0.3, 20, 10).scale(1, 1, 0.6).translate(0, 0, 0.35)), steel],
    [head(new TorusGeometry(0.5, 0.04, 8, 24).translate(0, 0, -0.58)), INKS.gold],
    [head(new TorusGeometry(0.32, 0.03, 8, 24).translate(0, 0, 0.22)), INKS.gold],
    [new TorusGeometry(0.43, 0.04, 8, 16, Math.PI).rotateZ(Math.PI).translate(0, 1.12, 0), INKS.gold],
    [new SphereGeometry(0.09, 10, 8).translate(0.45, 1.12, 0), INKS.gold],
    [new SphereGeometry(0.09, 10, 8).translate(-0.45, 1.12, 0), INKS.gold],
    [new CylinderGeometry(0.05, 0.05, 0.3, 8).translate(0, 0.56, 0), steel],
    ...[0, 2.1, 4.2].map((turn): [BufferGeometry, string] => [leg(turn).translate(0, 0.55, 0), steel]),
  ];
  // Both coats are one mesh, since each draw call costs script in every frame.
  const coat = (part: BufferGeometry, colour: string, swell: number) => {
    const paint = Array.from({ length: part.getAttribute('position').count }, () => [
      ...channels(colour),
      swell,
    ]);
    const copy = part.clone().setAttribute('paint', new Float32BufferAttribute(paint.flat(), 4));
    if (swell > 0) copy.index?.array.reverse();
    return copy;
  };
  const geometry = mergeGeometries(parts.flatMap((part) => [coat(...part, 0), coat(...part, 0.04)]));
  return new Mesh(
    geometry,
    comicMaterial(press, { vertexShader: lampVertexShader, fragmentShader: lampShader }),
  );
}
