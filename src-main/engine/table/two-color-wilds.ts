// A collection with a wild that stands for one of two colors. `set-count.ts` counts any other, much more quickly.
import { colorsOf } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import { fitWilds, type WildFit } from '@shared/game/wild-fit';
import type { Collected } from '@shared/play/table';
import { isWild } from './sets';
import type { Materials } from './table';

export function fitOf(table: Materials, collection: readonly Collected[]): WildFit {
  // A real card may be a stand-in, so its color is taken from the collection.
  const cards = collection.map(({ card, color }) =>
    isWild(table, card)
      ? table.cards[card]
      : { name: '', value: 0, effect: { type: 'color', color, cost: 0 } as const },
  );
  const lying = collection.filter(({ card }) => isWild(table, card)).map(({ color }) => color);
  return fitWilds(cards, table.setSizes, table.rules, lying);
}

/** The moves that show the best sets. A wild leaves a set only after the one that takes its place has come. */
export function movesToFit(table: Materials, collection: readonly Collected[]): Collected[] {
  const { needs } = fitOf(table, collection);
  const wilds = collection.filter(({ card }) => isWild(table, card));
  /** The color that needs each wild. The others are spare. */
  const placed = new Map<Collected, Color>();
  const open = [...needs].flatMap(([color, count]) => Array<Color>(count).fill(color));
  for (const wild of wilds)
    if (open.includes(wild.color)) placed.set(wild, open.splice(open.indexOf(wild.color), 1)[0]);

  const fill = (color: Color, tried: Set<Color>): boolean => {
    tried.add(color);
    const able = wilds.filter(({ card }) => colorsOf(table.cards[card]).includes(color));
    const spare = able.filter((wild) => !placed.has(wild));
    const isReplaced = (wild: Collected): boolean => {
      const from = placed.get(wild) ?? color;
      return !tried.has(from) && fill(from, tried);
    };
    const found = spare.find((wild) => wild.color === color) ?? spare.at(0) ?? able.find(isReplaced);
    if (!found) return false;
    placed.delete(found);
    placed.set(found, color);
    return true;
  };
  for (const color of open) fill(color, new Set());
  return [...placed].flatMap(([wild, color]) => (wild.color === color ? [] : { card: wild.card, color }));
}
