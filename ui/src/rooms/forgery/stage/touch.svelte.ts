import type { Finger, GestureHandlers, Point } from '~/gestures';
import { cue } from '~/sound';
import type { Editor } from '../model/editor.svelte';
import { inside, plus, same, single } from '../model/grid';
import { sounds } from '../sounds';
import type { Camera } from './camera.svelte';
import { follow, pick, type Hit } from './pick';
import type { View } from './view';

const ZOOM_PER_NOTCH = 1.15;

/** What fingers do on the stage. On the build they edit it, and anywhere else they move the camera. */
export class StageTouch {
  /** The face under the finger. */
  face: Hit | undefined = $state.raw();
  #start: Point = { x: 0, y: 0 };

  constructor(
    private readonly editor: Editor,
    private readonly camera: Camera,
    private readonly view: () => View,
  ) {}

  readonly handlers: GestureHandlers = {
    hover: (at) => this.#aim(at),
    press: (at) => {
      this.#start = at;
      this.#aim(at, at.isSecondary);
    },
    tap: () => this.#commit(),
    doubleTap: () => (this.editor.draft ? this.#commit() : this.camera.goHome()),
    dragStart: (start) => {
      this.face = undefined;
      if (start.isSecondary || this.editor.tool === 'pick') this.#aim(undefined);
    },
    drag: (at, delta) => this.#drag(at, delta),
    dragEnd: () => this.#commit(),
    release: () => this.#aim(undefined),
    cancel: () => this.#aim(undefined),
    pinch: ({ centre, pan, scale, twist }) => {
      const pose = this.view().zoomed(scale, centre, pan);
      this.camera.pose = { ...pose, yaw: pose.yaw + twist };
    },
    wheel: (at, notches) => {
      this.camera.pose = this.view().zoomed(ZOOM_PER_NOTCH ** -notches, at);
      this.#aim(undefined);
    },
  };

  #aim(at: Point | undefined, erasing = false) {
    const { editor } = this;
    const tool = erasing ? 'erase' : editor.tool;
    const hit = at && pick(editor.build.grid, this.view(), at);
    // A face on the grid's outer skin has no room beside it, but a drag from it can still fill.
    const beside = hit && tool === 'add' && plus(hit.cell, hit.normal);
    const cell = beside && inside(editor.build.size, beside) ? beside : hit?.cell;
    const target = cell && inside(editor.build.size, cell) ? cell : undefined;

    const face = target && hit;
    const held = this.face;
    if (!face || !held || !same(face.cell, held.cell) || !same(face.normal, held.normal)) this.face = face;
    if (!target) editor.draft = undefined;
    else editor.aim({ tool, ...single(target) });
  }

  #drag(at: Finger, delta: Point) {
    const { draft } = this.editor;
    if (!draft) {
      this.camera.pose = this.view().orbited(delta.x, delta.y);
      return;
    }
    const to = follow(this.view(), draft.from, draft.to, {
      x: at.x - this.#start.x,
      y: at.y - this.#start.y,
    });
    if (same(to, draft.to)) return;
    this.editor.aim({ ...draft, to });
    cue(sounds.stretch);
  }

  #commit() {
    const { draft } = this.editor;
    if (draft) this.editor.commit(draft);
  }
}
