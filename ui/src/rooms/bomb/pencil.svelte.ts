/** The places that the player has pencilled on the tags. The rules never see them. */
export class Pencil {
  #places = $state<(number | undefined)[]>([]);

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
}
