import type { ShadowEvent, ShadowInput } from '~/bindings';
import type { Session, Update } from '~/play/session.svelte';
import { cue, cues } from '~/sound';
import { Build } from '../model/build.svelte';
import { Editor } from '../model/editor.svelte';
import { sounds } from '../sounds';
import { Camera } from '../stage/camera.svelte';

/** Puzzles and the workshop speak the same inputs, scenes and events. */
export type BuildSession = Session<'shadow'> | Session<'workshop'> | Session<'showpiece'>;

/** The player's choice outlasts a level, since most who open the layer editor want it for the next too. */
let prefersLayers = $state(false);

/** One open build, with the tools and the camera on it. Make it while a component is being set up. */
export class Bench {
  readonly build = new Build();
  readonly editor = new Editor(this.build, (input) => void this.#edit(input));
  readonly camera = new Camera();
  /** False where WebGL is missing, and while its context is lost. */
  hasStage = $state(true);
  isTouring = $state(false);
  /** Set by the stage once it can draw. */
  photograph: (() => HTMLCanvasElement) | undefined = $state();
  /** Why the rules refused the last input, if they did. */
  refusal: string | null = $state(null);

  constructor(readonly session: BuildSession) {
    this.build.show(session.scene);
    this.editor.isLocked = session.isReplay;
    $effect(() => session.onUpdate((update) => this.#follow(update)));
    $effect(() => () => this.camera.stop());
  }

  get showsLayers() {
    return !this.hasStage || (prefersLayers && !this.isTouring);
  }

  set showsLayers(shows: boolean) {
    prefersLayers = shows;
  }

  /** Sends an input, and rejects with the rules' own sentence if they refuse it. */
  async insist(input: ShadowInput) {
    await this.session.send(input);
    if (this.refusal) throw new Error(this.refusal);
  }

  /** An edit that is refused changes nothing, which a sound can say. */
  async #edit(input: ShadowInput) {
    await this.session.send(input);
    if (this.refusal) cue(cues.refuse);
  }

  #follow({ events, isRedrawn, refusal }: Update<'shadow'> | Update<'workshop'> | Update<'showpiece'>) {
    this.refusal = refusal;
    if (!isRedrawn && events.length === 0) return;
    this.editor.hint = undefined;
    if (isRedrawn) return this.build.show(this.session.scene);
    this.build.apply(events);
    // An undo may bring back hundreds of colours, each in an event of its own.
    Object.values(Object.fromEntries(events.map((event) => [event.is, event]))).forEach(sound);
  }
}

function sound(event: ShadowEvent) {
  if (event.is === 'added') cue(sounds.add(event.material, event.cells[0]?.[1] ?? 0));
  else if (event.is === 'erased') cue(sounds.erase);
  else if (event.is !== 'shaded') cue(sounds.paint);
  else if (event.patches.some(({ shade }) => shade === 'stray')) cue(sounds.stray);
}
