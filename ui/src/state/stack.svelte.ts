import { untrack } from 'svelte';

/** Things that come and go with components, of which only the latest counts. */
export class Stack<T> {
  top = $state.raw<T>();
  // Not state: an effect's teardown reads state as it was before the change that caused it.
  #items: { item: T }[] = [];

  /** Adds `item` until the result is called. */
  push(item: T): () => void {
    const entry = { item };
    this.#set([...this.#items, entry]);
    return () => this.#set(this.#items.filter((other) => other !== entry));
  }

  #set(items: { item: T }[]): void {
    this.#items = items;
    untrack(() => (this.top = items.at(-1)?.item));
  }
}
