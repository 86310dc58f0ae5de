// What is to be said, as data. A `Language` puts it into words where it is shown.
import type { Arguments, Key } from './en';

export type { Key };

/** A sentence of the catalog, with the facts that go into it. */
export interface Message {
  key: Key;
  facts?: Record<string, Phrase | number | boolean>;
}

/** Several phrases, joined as the reader's language joins them. */
export interface Series {
  join: 'and' | 'or' | 'comma' | 'clause' | 'dot' | 'sentence';
  items: Phrase[];
}

/** A plain string is shown as it is, in every language: it is a user's own text, or a figure. */
export type Phrase = string | Message | Series;

type Needs = Arguments<Phrase | number>;

/** The facts that a key needs. For one of several keys, it is the facts of them all. */
export type FactsFor<K extends Key> = [K & keyof Needs] extends [never]
  ? []
  : { [Its in K & keyof Needs]: (facts: Needs[Its]) => void }[K & keyof Needs] extends (
        facts: infer All,
      ) => void
    ? [facts: All]
    : never;

export function msg<K extends Key>(key: K, ...[facts]: FactsFor<K>): Message {
  return facts ? { key, facts: facts as Message['facts'] } : { key };
}

/** An item that is false, missing or empty is left out. */
type Items = readonly (Phrase | false | null | undefined)[];

function series(join: Series['join']): (items: Items) => Series {
  return (items) => ({ join, items: items.filter((item): item is Phrase => Boolean(item)) });
}

/** "Red, Blue and Grey" */
export const list = series('and');
/** "Red, Blue or Grey" */
export const anyOf = series('or');
/** "Red, Blue, Grey" */
export const commas = series('comma');
/** "Red is forgotten; Blue is forgotten" */
export const clauses = series('clause');
/** "Ana · round 3" */
export const dotted = series('dot');
/** Whole sentences, one after another. */
export const sentences = series('sentence');
