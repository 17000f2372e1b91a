import type { GameId, ItemCard, ItemOrder, ItemQuery } from '~/bindings';
import { call } from '~/platform';
import type { Route } from '~/state/rooms';

export type Wing = GameId | 'all' | 'job' | 'design';

/** What one screen of the gallery shows. */
export class Wall {
  order = $state<ItemOrder>('newest');
  wing = $state<Wing>('all');
  grade = $state<number>();
  search = $state('');

  /** Undefined until the first page has come. */
  cards = $state.raw<ItemCard[]>();
  next = $state<string | null>(null);
  error = $state.raw<unknown>();
  isLoading = $state(false);
  /** The item whose sheet is open. */
  chosen = $state.raw<ItemCard>();
  /** The query that `cards` answers, as JSON. */
  #shown: string | undefined;
  #published = 0;
  #latest = 0;

  constructor(readonly author?: string) {}

  get hasGrades(): boolean {
    return this.wing !== 'all' && this.wing !== 'design';
  }

  get isNarrowed(): boolean {
    return this.wing !== 'all' || this.search !== '';
  }

  get query(): ItemQuery {
    const { order, wing, search, author } = this;
    const part = wing === 'all' ? {} : wing === 'job' || wing === 'design' ? { kind: wing } : { game: wing };
    return { order, search, author, grade: this.hasGrades ? this.grade : undefined, ...part };
  }

  /** Loads the first page, unless the cards of this query are here and nothing has been `published` since. */
  async show(published: number): Promise<void> {
    const isFresh = this.#shown === JSON.stringify(this.query) && this.#published === published;
    this.#published = published;
    if (!isFresh) await this.load();
  }

  /** Loads the page `after` those that are here, or the first again. */
  async load(after?: string): Promise<void> {
    const [request, query] = [++this.#latest, this.query];
    this.isLoading = true;
    this.#shown = undefined;
    const outcome = await call('gallery.list', { ...query, after }).catch((error: unknown) => ({ error }));
    if (request !== this.#latest) return;
    this.isLoading = false;
    this.error = 'error' in outcome ? outcome.error : undefined;
    const before = after ? (this.cards ?? []) : [];
    if ('error' in outcome) {
      if (!after) this.cards = undefined;
      return;
    }
    // Likes may have moved an item from one page to the next.
    this.cards = [...before, ...outcome.items.filter((card) => !before.some(({ id }) => id === card.id))];
    this.next = outcome.next;
    this.#shown = JSON.stringify(query);
  }

  replace(card: ItemCard): void {
    this.cards = this.cards?.map((old) => (old.id === card.id ? card : old));
    if (this.chosen?.id === card.id) this.chosen = card;
  }
}

const walls = new WeakMap<Route, Wall>();

/** A route's wall lasts as long as the route, so coming back from a game finds it as it was. */
export function wallOf(route: Route): { wall: Wall; isNew: boolean } {
  const known = walls.get(route);
  const wall = known ?? new Wall(route.author?.id);
  walls.set(route, wall);
  return { wall, isNew: !known };
}
