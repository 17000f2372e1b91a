import { untrack } from 'svelte';
import { clamp } from '~/gestures';
import { cue } from '~/sound';
import { settings } from '~/state/settings.svelte';
import type { Controls } from './controls.svelte';
import { sounds } from './sounds';

/** When each part begins and ends, in milliseconds from the win. */
const SWEEP = [300, 1300] as const;
const TURN = [1100, 2700] as const;
const NOTES = 7;

/** The win's show: colour sweeps up the figure, which is named and turns once. Make it while a component is being set up. */
export class Reveal {
  #elapsed = $state(Infinity);

  constructor(controls: Controls) {
    let wasWon = controls.sheet.figure !== undefined;
    const isWon = $derived(controls.sheet.figure !== undefined);
    $effect.pre(() => {
      const isNews = isWon && !wasWon;
      wasWon = isWon;
      return untrack(() => (isNews && controls.hasStage && !settings.isCalm ? this.#play() : undefined));
    });
  }

  /** How far the colour has come, from 0 to 1. */
  readonly swept = $derived(this.#share(SWEEP));

  get spin() {
    const share = this.#share(TURN);
    return 2 * Math.PI * share * share * (3 - 2 * share);
  }

  skip() {
    // Not so soon that a stray tap after the winning one robs the player of the show.
    if (this.swept === 1) this.#elapsed = Infinity;
  }

  #share([from, to]: readonly [number, number]) {
    return clamp((this.#elapsed - from) / (to - from), 0, 1);
  }

  #play() {
    const began = performance.now();
    const step = () => {
      if (this.#elapsed > TURN[1]) return;
      const note = Math.floor(this.swept * NOTES);
      this.#elapsed = performance.now() - began;
      if (Math.floor(this.swept * NOTES) > note)
        cue(this.swept < 1 ? sounds.sweep(note / NOTES) : sounds.named);
      frame = requestAnimationFrame(step);
    };
    this.#elapsed = 0;
    let frame = requestAnimationFrame(step);
    return () => {
      cancelAnimationFrame(frame);
      this.#elapsed = Infinity;
    };
  }
}
