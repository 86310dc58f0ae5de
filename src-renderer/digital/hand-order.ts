import { kindOf, type Card, type CardId } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import { CARD_KINDS } from '@shared/game/effects/effect';

export type Sort = 'kind' | 'color';

/** A sort, which places each new card too, or the player's own order. That keeps the place of a card that an undo may bring back. */
export type HandOrder = Sort | CardId[];

/** A ward goes with its color, and what has none comes last. */
function colorRank({ effect }: Card): number {
  return 'color' in effect ? COLORS.indexOf(effect.color) : COLORS.length + Number(effect.type !== 'wild');
}

function compare(sort: Sort, a: Card, b: Card): number {
  const byKind = CARD_KINDS.indexOf(kindOf(a)) - CARD_KINDS.indexOf(kindOf(b));
  const byColor = colorRank(a) - colorRank(b);
  return (sort === 'kind' ? byKind || byColor : byColor || byKind) || a.value - b.value;
}

/** Every card that the order knows, and then those drawn since. */
function withDrawn(order: readonly CardId[], hand: readonly CardId[]): CardId[] {
  return [...new Set([...order, ...hand])];
}

export function inOrder(order: HandOrder, hand: readonly CardId[], cards: readonly Card[]): CardId[] {
  if (Array.isArray(order)) return withDrawn(order, hand).filter((card) => hand.includes(card));
  return hand.toSorted((a, b) => compare(order, cards[a], cards[b]) || a - b);
}

/** Puts a card where another lies in the hand as it is `shown`. */
export function moved(order: HandOrder, shown: readonly CardId[], card: CardId, onto: CardId): CardId[] {
  const all = withDrawn(Array.isArray(order) ? order : [], shown);
  return all.toSpliced(all.indexOf(card), 1).toSpliced(all.indexOf(onto), 0, card);
}
