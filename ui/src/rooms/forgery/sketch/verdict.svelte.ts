import type { ShadowScene } from '~/bindings';
import { details, list, sentences, t } from '~/messages';
import type { Session } from '~/play/session.svelte';
import { cue } from '~/sound';
import { READING_ORDER } from '../flat/upright';
import { sounds } from '../sounds';

/** A sketch as the rules last told it, and what they make of it. Make it while a component is being set up. */
export class Verdict {
  scene: ShadowScene;
  /** Why the rules refused the last input, if they did. */
  refusal: string | null = null;

  constructor(private readonly session: Session<'sketch'>) {
    this.scene = $state.raw(session.scene);
    void this.#sharpen(session.scene);
    $effect(() =>
      session.onUpdate(({ events, isRedrawn, refusal }) => {
        this.refusal = refusal;
        const scene = isRedrawn ? session.scene : events.at(-1);
        if (!scene) return;
        cue(scene.goals && !this.scene.goals ? sounds.hint : sounds.paint);
        this.scene = scene;
        void this.#sharpen(scene);
      }),
    );
  }

  get caption() {
    const { goals, patches, impossible } = this.scene;
    const { sketch: text, tally } = t.forgery;
    if (goals) {
      const fewest = tally.fewest({ blocks: goals.fewest, isProven: goals.proven });
      return sentences(text.winnable, details(fewest, tally.most({ blocks: goals.most })));
    }
    if (patches.length === 0) return text.blank;
    if (patches.every(({ wall }) => wall !== 'floor' && wall === patches[0]?.wall)) return text.other;
    const walls = READING_ORDER.filter((side) => impossible.some(({ wall }) => wall === side));
    return text.impossible({ cells: impossible.length, walls: list(walls.map((side) => text.on[side])) });
  }

  /** A stroke is answered after only a glance for the fewest blocks. */
  async #sharpen(scene: ShadowScene) {
    if (scene.goals?.proven !== false) return;
    const goals = await this.session.ask(null);
    if (this.scene === scene) this.scene = { ...scene, goals };
  }
}
