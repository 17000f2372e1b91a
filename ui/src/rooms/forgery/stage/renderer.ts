import { Group, Mesh, OrthographicCamera, Scene, WebGLRenderer, type Material, type Object3D } from 'three';
import { clamp } from '~/gestures';
import type { Build, Change } from '../model/build.svelte';
import { dot, inLayer, plus, single, whole, type Box, type Grid, type Vec3 } from '../model/grid';
import { INKS } from '../model/palette';
import { Blocks } from './blocks';
import type { Press } from './comic';
import type { Hit } from './pick';
import { Marker, buildLamp, buildPlinth, type Mark } from './props';
import { Surface } from './room';
import { measureRoom, type View } from './view';

/** What is pointed at, over and above the build itself. */
export interface Pointers {
  /** The cells that the tool would change, and their reflection. */
  boxes: Box[];
  mark: Mark;
  face?: Hit;
  hint?: { cell: Vec3; mark: Mark };
  /** The layer that is open in the layer editor. */
  layer?: number;
  /** The cells that a hint is about. */
  focus?: Box;
  /** How far the plinth is turned, in radians. */
  spin?: number;
  /** See `Blocks.glare`. */
  glare?: number;
}

const POP_MILLISECONDS = 160;
/** The longer side of an exported picture. */
const PHOTO_PIXELS = 1600;

/** Draws a build with three.js, and only when something has changed. */
export class Renderer {
  /** Whether new blocks swell for a moment. */
  lively = true;
  readonly #gl: WebGLRenderer;
  readonly #camera = new OrthographicCamera();
  readonly #press: Press = { pixelRatio: { value: 1 }, nib: { value: 2 } };
  readonly #unsubscribe: () => void;
  #set: StageSet;
  #view?: View;
  #pointers: Pointers = { boxes: [], mark: 'add' };
  #frame?: number;
  #poppedAt = -Infinity;

  constructor(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly build: Build,
  ) {
    this.#gl = new WebGLRenderer({ canvas, context });
    this.#gl.setClearColor(INKS.dusk);
    this.#set = new StageSet(this.#press, build);
    this.#unsubscribe = build.subscribe((change) => this.#follow(change));
  }

  look(view: View) {
    this.#view = view;
    this.#aim(view);
    this.redraw();
  }

  point(pointers: Pointers) {
    this.#pointers = pointers;
    this.redraw();
  }

  /** Adds a part that turns with the plinth, and one that stands in the room. They last as long as the grid's size. */
  furnish(onPlinth: Object3D, inRoom: Object3D) {
    this.#set.turntable.add(onPlinth);
    this.#set.add(inRoom);
  }

  /** Asks for one frame. Any number of changes before it share that frame. */
  redraw() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      if (this.#view) this.#draw(this.#view, this.#pointers, Math.min(devicePixelRatio, 2));
    });
  }

  /** Draws the view large and without cursors. The canvas holds the picture until this task ends. */
  photograph() {
    if (this.#view) {
      const { width, height } = this.#view.viewport;
      this.#poppedAt = -Infinity;
      this.#draw(this.#view, { boxes: [], mark: 'add' }, PHOTO_PIXELS / Math.max(width, height));
      this.redraw();
    }
    return this.#gl.domElement;
  }

  dispose() {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#unsubscribe();
    this.#set.strike();
    this.#gl.dispose();
    // Browsers allow few contexts, and would keep this one until the canvas is collected.
    if (!this.#gl.getContext().isContextLost()) this.#gl.forceContextLoss();
  }

  #follow({ box, fresh, isShaded }: Change) {
    if (this.#set.grid !== this.build.grid) {
      this.#set.strike();
      this.#set = new StageSet(this.#press, this.build);
    } else if (box) this.#set.blocks.refresh(box);
    if (isShaded) for (const wall of this.#set.walls) wall.refresh();
    if (box && fresh && this.lively) {
      this.#set.blocks.aimPop(box);
      this.#poppedAt = performance.now();
    }
    this.redraw();
  }

  #draw(view: View, pointers: Pointers, pixelRatio: number) {
    const { width, height } = view.viewport;
    const canvas = this.#gl.domElement;
    if (canvas.width !== Math.floor(width * pixelRatio) || canvas.height !== Math.floor(height * pixelRatio))
      this.#gl.setDrawingBufferSize(width, height, pixelRatio);
    this.#press.pixelRatio.value = pixelRatio;
    this.#press.nib.value = clamp(view.scale / 20, 0.45, 2.4);

    const pop = Math.max(0, 1 - (performance.now() - this.#poppedAt) / POP_MILLISECONDS);
    this.#set.blocks.pop.value = pop * pop;
    if (pop > 0) this.redraw();

    this.#set.arrange(view, pointers);
    this.#gl.render(this.#set, this.#camera);
  }

  #aim({ size, viewport, scale, centre, back, up }: View) {
    const camera = this.#camera;
    const distance = 200 * measureRoom(size).unit;
    camera.right = viewport.width / scale / 2;
    camera.top = viewport.height / scale / 2;
    [camera.left, camera.bottom] = [-camera.right, -camera.top];
    [camera.near, camera.far] = [0, 2 * distance];
    camera.position.set(...plus(centre, back, distance));
    camera.up.set(...up);
    camera.lookAt(...centre);
    camera.updateProjectionMatrix();
  }
}

/** Everything on the stage for one size of grid. */
class StageSet extends Scene {
  readonly grid: Grid;
  readonly blocks: Blocks;
  readonly walls: Surface[];
  /** The plinth and all that is on it. */
  readonly turntable = new Group();
  readonly #floor: Surface;
  readonly #lamps: { lamp: Mesh; facing: Vec3 }[];
  readonly #cursors: Marker[];
  readonly #face: Marker;
  readonly #hint: Marker;
  readonly #layer: Marker;

  constructor(press: Press, { grid, walls }: Build) {
    super();
    const { size } = grid;
    const { unit, gap, plinth } = measureRoom(size);
    this.grid = grid;
    this.blocks = new Blocks(press, grid);
    this.blocks.refresh(whole(size));
    this.walls = Object.values(walls).map((wall) => Surface.wall(press, size, wall, this.blocks.footprint));
    this.#floor = Surface.floor(press, size, walls.floor);
    this.#cursors = [new Marker(press), new Marker(press)];
    this.#face = new Marker(press);
    this.#hint = new Marker(press, true);
    this.#layer = new Marker(press);

    const right = buildLamp(press);
    right.scale.setScalar(unit);
    const left = right.clone().rotateY(Math.PI / 2);
    right.position.set(size[0] * 0.42, -plinth, size[2] + gap * 1.35);
    left.position.set(size[0] + gap * 1.35, -plinth, size[2] * 0.42);
    this.#lamps = [
      { lamp: right, facing: [0, 0, 1] },
      { lamp: left, facing: [1, 0, 0] },
    ];

    this.add(this.#floor, ...this.walls, right, left, this.turntable);
    const top = this.walls.filter(({ material }) => !material.transparent);
    this.turntable.add(...top, buildPlinth(press, size), ...this.blocks.batches);
    // Only the markers move.
    this.updateMatrixWorld();
    this.traverse((part) => (part.matrixAutoUpdate = false));
    this.add(...this.#cursors, this.#face, this.#hint, this.#layer);
  }

  arrange(view: View, { boxes, mark, face, hint, layer, focus, spin = 0, glare = 0 }: Pointers) {
    this.blocks.glare.value = glare;
    this.#turn(spin);
    for (const wall of this.walls) {
      wall.face(view);
      wall.aim(boxes[0] ?? (hint && single(hint.cell)), layer);
    }
    // A lamp steps aside rather than stand between the eye and the build.
    for (const { lamp, facing } of this.#lamps)
      lamp.visible = view.pose.closeUp < 0.3 && (view.pose.pitch > 0.5 || dot(view.back, facing) < 0.72);

    this.#cursors.forEach((cursor, index) => cursor.show(boxes[index], mark));
    this.#face.show(face && single(face.cell), 'face', face?.normal);
    this.#hint.show(hint ? single(hint.cell) : focus, hint?.mark ?? 'focus');
    this.#layer.show(layer === undefined ? undefined : inLayer(whole(this.grid.size), layer), 'layer');
  }

  #turn(spin: number) {
    const { turntable } = this;
    if (spin === turntable.rotation.y) return;
    const [x, z] = [this.grid.size[0] / 2, this.grid.size[2] / 2];
    turntable.rotation.y = spin;
    turntable.position.set(-x, 0, -z).applyEuler(turntable.rotation).add({ x, y: 0, z });
    turntable.updateMatrix();
  }

  /** Frees all that the set holds on the GPU. */
  strike() {
    this.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const { geometry, material } = part as Mesh;
      geometry.dispose();
      (material as Material).dispose();
    });
    for (const owner of [this.blocks, this.#floor, ...this.walls]) owner.dispose();
  }
}
