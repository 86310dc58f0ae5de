// What paying with a color or a wild would cost its owner.
import type { Color } from '@shared/game/colors';
import type { Collected } from '@shared/play/table';
import { heldOf, isWild, makesSet, sizeOf, type Held } from './sets';
import type { Table } from './table';

type Collection = readonly Collected[];

/** A card that could be paid, with what its going would mean. */
export interface Stake {
  held: Collected;
  value: number;
  isWild: boolean;
  /** The colors of a wild that stands for one of two. */
  colors?: readonly Color[];
  harm: number;
  size: number;
  mine: Held;
  theirs: Held;
}

/** Sorted by color. */
export function stakesOf(table: Table, collection: Collection, payee: Collection): Stake[] {
  const sorted = collection.toSorted((a, b) =>
    a.color === b.color ? a.card - b.card : a.color < b.color ? -1 : 1,
  );
  const stakes: Stake[] = [];
  for (const held of sorted) {
    const { card, color } = held;
    const last = stakes.at(-1);
    const isNew = last?.held.color !== color;
    const mine = isNew ? heldOf(table, collection, color) : last.mine;
    const theirs = isNew ? heldOf(table, payee, color) : last.theirs;
    const size = sizeOf(table, color);
    const wild = isWild(table, card);
    const harm = 100 * (wild ? 6 : 2 + mine.cards / size);
    const { value, effect } = table.cards[card];
    const colors = effect.type === 'wild' ? effect.colors : undefined;
    stakes.push({ held, value, isWild: wild, colors, harm, size, mine, theirs });
  }
  return stakes;
}

/** `given` is sorted by color. Lower is better. The weights only order the concerns, gravest first. */
export function harmOf(table: Table, given: readonly Stake[], wins: boolean): number {
  let harm = wins ? 1e9 : 0;
  for (let at = 0; at < given.length; at++) {
    const { mine, theirs, size } = given[at];
    harm += given[at].harm;
    // Each set counts once.
    if (at > 0 && given[at - 1].mine === mine) continue;
    let cards = 0;
    let real = 0;
    for (; at + cards < given.length && given[at + cards].mine === mine; cards++)
      if (!given[at + cards].isWild) real++;
    if (
      makesSet(table, size, mine.cards, mine.real) &&
      !makesSet(table, size, mine.cards - cards, mine.real - real)
    )
      harm += 1e7;
    if (
      makesSet(table, size, theirs.cards + cards, theirs.real + real) &&
      !makesSet(table, size, theirs.cards, theirs.real)
    )
      harm += 1e3;
  }
  return harm;
}
