import { colorsOf, costOf, isCast, kindOf, type Card, type CardId } from '@shared/game/cards';
import type { CardKind } from '@shared/game/effects/effect';
import type { Move } from '@shared/play/digital/moves';
import { isAimed, partsOf, stepsOf, stops, targetsOf } from '@shared/game/effects';
import type { Part, Target } from '@shared/game/effects/parts';

/** What a card is for, and the moves that name it and nothing else on the table. */
export interface CardMoves {
  /** The lowest id among the card's copies. */
  firstCopy: CardId;
  kind: CardKind;
  cost: number;
  /** It can be played by itself: an enhancement or a reaction cannot. */
  hasOwnAction: boolean;
  parts: Part[];
  /** Its parts or, for an attack, those that follow each answer. */
  steps: Part[];
  targets: Target[];
  /** It is cast on one opponent, or attacks one. */
  isAimed: boolean;
  /** The same for two cards that can be aimed in the same ways. */
  aiming: string;
  /** The deck has a reaction that could stop it. */
  canBeStopped: boolean;
  /** Casting it, if it is pointed at nothing. */
  cast: Move | null;
  discard: Move;
  /** Conjuring a color or a wild, or banking any other card. */
  lay: Move;
  setWard: Move;
  captures: Move[];
}

function movesOf(cards: readonly Card[], card: CardId, reactions: readonly Card[]): CardMoves {
  const face = cards[card];
  const { effect } = face;
  const kind = kindOf(face);
  const colors = colorsOf(face);
  const aimed = effect.type === 'attack' ? effect.targets === 'one' : isAimed(effect);
  return {
    firstCopy: cards.indexOf(face),
    kind,
    cost: costOf(face),
    hasOwnAction: isCast(face) || kind === 'attack' || kind === 'defense',
    parts: partsOf(effect),
    steps: stepsOf(effect),
    targets: targetsOf(effect),
    isAimed: aimed,
    aiming: JSON.stringify([kind === 'attack', aimed, targetsOf(effect)]),
    canBeStopped: isAimed(effect) && reactions.some((other) => stops(other.effect, kind)),
    cast:
      partsOf(effect).length > 0 && !isAimed(effect) && targetsOf(effect).length === 0
        ? { type: 'cast', card, target: null, picks: [] }
        : null,
    discard: { type: 'discard', card },
    lay: colors.length > 0 ? { type: 'conjure', card } : { type: 'bank', card },
    setWard: { type: 'setWard', card },
    captures: Array.from(colors, (color) => ({ type: 'capture', card, color, pay: null })),
  };
}

let lastCards: readonly Card[] = [];
let lastMoves: CardMoves[] = [];

/**
 * By CardId. A playout lists the same moves again and again, so they are made once for the deck in play, and
 * shared: no listed move may be changed. Without this cache, random moves take about 40 times as long.
 */
export function cardMoves(cards: readonly Card[]): readonly CardMoves[] {
  if (cards !== lastCards) {
    lastCards = cards;
    const reactions = cards.filter((face) => kindOf(face) === 'reaction');
    // Not `map`: V8 may mark its result as having holes, which slows every read.
    lastMoves = Array.from(cards, (_, card) => movesOf(cards, card, reactions));
  }
  return lastMoves;
}
