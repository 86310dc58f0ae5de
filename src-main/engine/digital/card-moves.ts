import type { Card, CardId, EffectType } from '@shared/cards';
import { COLORS } from '@shared/colors';
import type { Move } from '@shared/digital/moves';

/** The moves that name one card and nothing else on the table. */
export interface CardMoves {
  type: EffectType;
  /** The activation cost, if there are any captures. */
  cost: number;
  discard: Move;
  /** Conjuring a color or a wild, or banking any other card. */
  lay: Move;
  cast: Move;
  captures: Move[];
}

function movesOf({ effect }: Card, card: CardId): CardMoves {
  const colors = effect.type === 'color' ? [effect.color] : effect.type === 'wild' ? COLORS : [];
  return {
    type: effect.type,
    cost: 'cost' in effect ? effect.cost : 0,
    discard: { type: 'discard', card },
    lay: colors.length > 0 ? { type: 'conjure', card } : { type: 'bank', card },
    cast: { type: 'cast', card },
    captures: colors.map((color) => ({ type: 'capture', card, color, pay: null })),
  };
}

let lastCards: readonly Card[] = [];
let lastMoves: CardMoves[] = [];

/**
 * By CardId. A playout lists the same moves again and again, so they are made once for the deck in play, and
 * shared: no listed move may be changed. One fixed shape is also much quicker to read than the union of effects.
 */
export function cardMoves(cards: readonly Card[]): readonly CardMoves[] {
  if (cards !== lastCards) {
    lastCards = cards;
    lastMoves = cards.map(movesOf);
  }
  return lastMoves;
}
