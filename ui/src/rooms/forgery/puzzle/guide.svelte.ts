import { untrack } from 'svelte';
import type { LevelInfo, ShadowAnswer, ShadowQuery, Stars } from '~/bindings';
import { localise, t } from '~/messages';
import type { Session } from '~/play/session.svelte';
import { cue } from '~/sound';
import type { Bench } from '../bench/bench.svelte';
import { single, type Vec3 } from '../model/grid';
import { sounds } from '../sounds';

type Aim = Extract<ShadowQuery, { is: 'hint' }>['aim'];
type Advice = Exclude<ShadowAnswer['is'], 'goals' | 'explained'>;

/** In the order of their stars. */
const AIMS: Aim[] = ['match', 'fewest', 'most'];
const LESSON = 'first-steps';

/** The narrator of a puzzle: the star being played for, hints towards it, and the first level's lesson. */
export class Guide {
  aim: Aim = $state('match');
  isThinking = $state(false);
  /** All that the player has won here, in this sitting too. */
  stars: Stars;
  #advice = $state.raw<{ is: Advice; revision: number }>();
  #isLesson = $state(false);

  /** Make it while a component is being set up. */
  constructor(
    private readonly bench: Bench,
    private readonly session: Session<'shadow'>,
    private readonly about: LevelInfo,
  ) {
    const { level, stars } = about;
    this.stars = $state.raw(stars);
    this.#isLesson = level.from === 'campaign' && level.id === LESSON && !stars[0] && !session.isReplay;
    this.#collect(stars);

    $effect(() => {
      const { status } = session;
      if (status.is === 'won') untrack(() => this.#collect(status.stars));
    });
    $effect(() => {
      void bench.build.revision;
      if (this.#isLesson) void untrack(() => this.#ask());
    });
    if (bench.build.goals?.proven === false) void this.#proveGoals();
  }

  get isTeaching() {
    return this.#isLesson;
  }

  get caption() {
    const { build, editor, hasStage, showsLayers } = this.bench;
    const { view, status } = this.session;
    const text = t.forgery.guide;
    if (build.impossible.length > 0) return text.hints.impossible;
    if (this.session.win) return text.matched;
    if (this.#isLesson) {
      if (editor.hint?.tool === 'erase') return showsLayers ? text.lesson.takeBack : text.lesson.erase;
      if (editor.tool !== 'add') return text.lesson.chooseAdd;
      if (showsLayers) return text.lesson.layers;
      return view.blocks === 0
        ? text.lesson.floor
        : editor.hint?.cell[1]
          ? text.lesson.stack
          : text.lesson.again;
    }
    if (this.#advice?.revision === build.revision) return text.hints[this.#advice.is];
    if (!hasStage && view.blocks === 0 && !this.about.tip) return text.flat;
    if (this.aim === 'match' || !build.goals)
      return status.is === 'won' ? text.matched : this.about.tip ? localise(this.about.tip) : text.match;
    return text[this.aim]({ blocks: build.goals[this.aim] });
  }

  nextAim() {
    this.aim = AIMS[AIMS.indexOf(this.aim) + 1] ?? 'match';
    this.#advice = undefined;
    if (!this.#isLesson) this.bench.editor.hint = undefined;
  }

  /** Points at a cell, or if one is pointed at already, plays it. */
  async hint() {
    const { editor } = this.bench;
    if (editor.hint) return editor.commit({ tool: editor.hint.tool, ...single(editor.hint.cell) });
    if (this.isThinking) return;
    this.isThinking = true;
    await this.#ask().finally(() => (this.isThinking = false));
    cue(sounds.hint);
  }

  /** Turns to the first star that is still to win. */
  #collect(stars: Stars) {
    const before = this.stars;
    this.stars = [before[0] || stars[0], before[1] || stars[1], before[2] || stars[2]];
    if (stars[0]) this.#isLesson = false;
    if (this.stars[AIMS.indexOf(this.aim)]) this.aim = AIMS[this.stars.indexOf(false)] ?? 'match';
  }

  async #ask() {
    const { build, editor } = this.bench;
    const { revision } = build;
    const answer = await this.session.ask({ is: 'hint', aim: this.aim }, { lesson: this.#isLesson });
    if (answer.is === 'goals' || answer.is === 'explained' || revision !== build.revision) return;
    this.#advice = { is: answer.is, revision };
    if (!('cell' in answer)) return;
    const cell = this.#isLesson && answer.is === 'add' ? this.#grounded(answer.cell) : answer.cell;
    editor.hint = { cell, tool: answer.is === 'add' ? 'add' : 'erase' };
    editor.cursor = cell;
    // The lesson sent the player to Erase, so it also brings them back.
    if (this.#isLesson && answer.is === 'add' && editor.tool === 'erase') editor.tool = 'add';
  }

  /** The lesson builds from the floor up, so that there is always a face to tap. */
  #grounded([x, y, z]: Vec3): Vec3 {
    return y > 0 && !this.bench.build.grid.at(x, y - 1, z) ? this.#grounded([x, y - 1, z]) : [x, y, z];
  }

  async #proveGoals() {
    const answer = await this.session.ask({ is: 'goals' });
    if (answer.is === 'goals') this.bench.build.goals = answer;
  }
}
