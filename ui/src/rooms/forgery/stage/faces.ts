import {
  NORMALS,
  around,
  eachCell,
  nearestInside,
  plus,
  type Box,
  type Grid,
  type Vec3,
} from '../model/grid';
import { isClear } from '../model/materials';

/** For each face, the direction in which its texture runs right. */
export const ACROSS: Vec3[] = [
  [0, 0, -1],
  [0, 0, 1],
  [1, 0, 0],
  [1, 0, 0],
  [1, 0, 0],
  [-1, 0, 0],
];

/** For each face, the direction in which its texture runs up. */
export const UPWARD: Vec3[] = [
  [0, 1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
  [0, 1, 0],
  [0, 1, 0],
];

const FACES = NORMALS.map((normal, face) => {
  const [across = normal, upward = normal] = [ACROSS[face], UPWARD[face]];
  const origin: Vec3 = [0, 0, 0];
  return { face, normal, sides: [plus(origin, across, -1), across, plus(origin, upward, -1), upward] };
});

/** How the surface goes on past an edge, which decides how heavily the edge is inked. */
const SEAM = 0;
const RIDGE = 1;
const CREASE = 2;

/** A face is x, y, z and direction; red, green, blue and tile; and its four edges. */
export const FACE_BYTES = 12;
/** The list grows by whole rows. The most faces that a grid can show then fit the smallest texture of WebGL 2. */
export const FACES_A_ROW = 512;

/** The visible faces of one kind of block, packed for one draw call. Buried faces cost nothing. */
export class FaceList {
  bytes = new Uint8Array(FACES_A_ROW * FACE_BYTES);
  count = 0;
  /** For each face of each cell, its place in `bytes` plus one, or 0 if it is not listed. */
  readonly #places: Uint32Array;

  constructor(
    private readonly grid: Grid,
    private readonly clear: boolean,
  ) {
    this.#places = new Uint32Array(grid.cells.length * FACES.length);
  }

  /** Catches up with a change inside `box` and beside it. Says whether any listed face was touched. */
  refresh(box: Box) {
    const { grid } = this;
    let isTouched = false;
    const { from, to } = around(box);
    const grown = {
      from: nearestInside(grid.size, plus(from, [1, 1, 1], -1)),
      to: nearestInside(grid.size, plus(to, [1, 1, 1])),
    };
    eachCell(grown, (x, y, z) => {
      const look = grid.at(x, y, z);
      const listed = look !== 0 && isClear(look) === this.clear;
      const first = grid.index(x, y, z) * FACES.length;
      for (const entry of FACES) {
        const { face, normal } = entry;
        if (listed && !this.#hides(x + normal[0], y + normal[1], z + normal[2]))
          this.#write(first + face, x, y, z, entry, look);
        else if (!this.#remove(first + face)) continue;
        isTouched = true;
      }
    });
    return isTouched;
  }

  #hides(x: number, y: number, z: number) {
    const look = this.grid.at(x, y, z);
    return look !== 0 && (this.clear || !isClear(look));
  }

  #write(key: number, x: number, y: number, z: number, entry: (typeof FACES)[number], look: number) {
    const place = (this.#places[key] ||= this.#append());
    const { bytes } = this;
    const { face, normal, sides } = entry;
    let at = (place - 1) * FACE_BYTES;
    bytes[at++] = x;
    bytes[at++] = y;
    bytes[at++] = z;
    bytes[at++] = face;
    bytes[at++] = look >> 16;
    bytes[at++] = look >> 8;
    bytes[at++] = look;
    bytes[at++] = look >> 24;
    for (const side of sides) {
      const sideX = x + side[0];
      const sideY = y + side[1];
      const sideZ = z + side[2];
      if (this.#hides(sideX + normal[0], sideY + normal[1], sideZ + normal[2])) bytes[at++] = CREASE;
      else bytes[at++] = this.#hides(sideX, sideY, sideZ) ? SEAM : RIDGE;
    }
  }

  #append() {
    if (this.count * FACE_BYTES === this.bytes.length) {
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return ++this.count;
  }

  /** Moves the last face into the gap. Says whether the face was listed. */
  #remove(key: number) {
    const place = this.#places[key];
    if (!place) return false;
    const last = --this.count * FACE_BYTES;
    const [x = 0, y = 0, z = 0, face = 0] = this.bytes.subarray(last, last + 4);
    this.bytes.copyWithin((place - 1) * FACE_BYTES, last, last + FACE_BYTES);
    this.#places[this.grid.index(x, y, z) * FACES.length + face] = place;
    this.#places[key] = 0;
    return true;
  }
}
