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
import { SIDES, type Wall } from '../model/walls';
import { comicMaterial, type Press } from './comic';
import { floorShader, plinthTopShader, vertexShader, wallShader } from './surfaces';
import { measureRoom, type View } from './view';

/** How far the walls and floor run on, in room units. They must pass the edge of any screen. */
const FAR = 60;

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

  override dispose() {
    super.dispose();
    this.#shades.dispose();
  }
}
