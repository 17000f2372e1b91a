/** In the order in which taps go through them. */
const VERDICTS = [undefined, 'trusted', 'suspect', 'lie'] as const;

export type Verdict = NonNullable<(typeof VERDICTS)[number]>;

/** What the player has pencilled on the tags and the note. The rules never see them. */
export class Pencil {
  #places = $state<(number | undefined)[]>([]);
  #verdicts = $state<(Verdict | undefined)[]>([]);

  placeOf(wire: number): number | undefined {
    return this.#places[wire];
  }

  /** Gives `wire` a place, which no other wire keeps. */
  write(wire: number, place: number | undefined): void {
    this.#places = this.#places.map((other) => (other === place ? undefined : other));
    this.#places[wire] = place;
  }

  /** Moves `wire` on to the next free place up to `last`, and after that to none. */
  advance(wire: number, last: number): void {
    let place = (this.#places[wire] ?? 0) + 1;
    while (this.#places.includes(place)) place++;
    this.write(wire, place <= last ? place : undefined);
  }

  verdictOn(line: number): Verdict | undefined {
    return this.#verdicts[line];
  }

  /** Moves `line` on to the next verdict, and after the last to none. */
  judge(line: number): void {
    this.#verdicts[line] = VERDICTS[VERDICTS.indexOf(this.#verdicts[line]) + 1];
  }

  /** Ticks all of `count` lines but the `suspects`. While most are suspects, those are left blank. */
  suspectOnly(suspects: number[], count: number): void {
    const doubt = suspects.length === 1 ? 'lie' : 2 * suspects.length <= count ? 'suspect' : undefined;
    this.#verdicts = Array.from({ length: count }, (_, line) =>
      suspects.includes(line) ? doubt : 'trusted',
    );
  }
}
