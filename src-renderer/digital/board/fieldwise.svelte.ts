import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { BoardView } from './board-view';

/** One object that follows `source`, and whose every field is a signal of its own. */
function follow<T extends object>(source: () => T): T {
  const fields = new SvelteMap<string | symbol, unknown>(Object.entries(untrack(source)));
  $effect.pre(() => {
    const next = source();
    untrack(() => {
      for (const key of [...fields.keys()]) if (!(key in next)) fields.delete(key);
      for (const [key, value] of Object.entries(next)) fields.set(key, value);
    });
  });
  return new Proxy({} as T, { get: (_, key) => fields.get(key), has: (_, key) => fields.has(key) });
}

/**
 * The view, for the parts of the table that only read its fields and `seats[seat]`. Given a new object for each move,
 * Svelte would check every card and panel for a change. Call it while a component initializes.
 */
export function fieldwise(view: () => BoardView): BoardView {
  const seats = follow(() => view().seats);
  return follow(() => ({ ...view(), seats }));
}
