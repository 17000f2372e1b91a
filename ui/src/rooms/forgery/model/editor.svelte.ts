import type { ShadowAxis, ShadowInput, ShadowMaterial } from '~/bindings';
import { cue, cues } from '~/sound';
import { sounds } from '../sounds';
import type { Build } from './build.svelte';
import { nearestInside, same, vec, type Box, type Vec3 } from './grid';
import { isNamed, materialOf } from './materials';
import { INKS, type Hex } from './palette';

export type Tool = 'add' | 'erase' | 'paint' | 'pick';

/** The cells that a tool is held over, before the finger lifts. */
export interface Draft extends Box {
  tool: Tool;
}

export interface Hint {
  cell: Vec3;
  tool: 'add' | 'erase';
}

/** What the player is holding and pointing at. The stage and the layer editor share one. */
export class Editor {
  tool: Tool = $state('add');
  material: ShadowMaterial = $state('wood');
  /** The flat colour that was last in use. */
  colour: Hex = $state(INKS.red);
  mirror: ShadowAxis | undefined = $state();
  draft: Draft | undefined = $state.raw();
  hint: Hint | undefined = $state.raw();
  /** A replay can be looked round, but not changed. */
  isLocked = false;
  #cursor: Vec3 = $state.raw([0, 0, 0]);

  constructor(
    readonly build: Build,
    private readonly send: (input: ShadowInput) => void,
  ) {}

  /** The keyboard's cell. Its height is the layer that the layer editor shows. */
  get cursor() {
    return nearestInside(this.build.size, this.#cursor);
  }

  set cursor(cell: Vec3) {
    this.#cursor = nearestInside(this.build.size, cell);
  }

  get layer() {
    return this.cursor[1];
  }

  set layer(y: number) {
    this.cursor = [this.cursor[0], y, this.cursor[2]];
  }

  /** The draft, and with the mirror on, its reflection. */
  get previews(): Box[] {
    const { draft, mirror } = this;
    if (!draft) return [];
    if (!mirror || draft.tool === 'pick') return [draft];
    const reflect = (cell: Vec3) =>
      vec((axis) => ('xyz'[axis] === mirror ? this.build.size[axis] - 1 - cell[axis] : cell[axis]));
    return [draft, { from: reflect(draft.from), to: reflect(draft.to) }];
  }

  /** Holds a tool over some cells. A pointer that stays on them causes no new frame. */
  aim(draft: Draft) {
    if (this.isLocked) return;
    const held = this.draft;
    if (held?.tool !== draft.tool || !same(held.from, draft.from) || !same(held.to, draft.to))
      this.draft = draft;
  }

  /** Takes up a material, and a tool that can use it. */
  choose(material: ShadowMaterial) {
    this.material = material;
    if (!isNamed(material)) this.colour = material;
    if (this.tool !== 'paint') this.tool = 'add';
  }

  /** Carries out a draft as one undo step. */
  commit({ tool, from, to }: Draft) {
    this.draft = undefined;
    if (this.isLocked) return;
    if (tool === 'pick') {
      const look = this.build.grid.at(...to);
      if (look) this.choose(materialOf(look));
      cue(look ? sounds.pick : cues.refuse);
      return;
    }
    const box: Record<'from' | 'to', [number, number, number]> = { from: [...from], to: [...to] };
    const edit = { ...box, ...(this.mirror && { mirror: this.mirror }) };
    this.send(tool === 'erase' ? { is: tool, ...edit } : { is: tool, ...edit, material: this.material });
  }
}
