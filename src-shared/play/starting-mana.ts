// R39: which of a deck's cards make up the handicaps' mana.
import type { Refusal } from '../data/refusal';
import { cardsOf, isAction, isBankable, isCataclysm, type Card, type CardId, type Deck } from '../game/cards';
import type { HouseRules } from '../game/house-rules';
import { msg } from '../text/phrase';
import type { Handicaps } from './handicap';

/** Nobody gives change, so a large card would be worth less than it says. */
const HANDIEST_VALUE = 2;

/** A mana card before an action card. Then the nearest in value, and one that is under before one that is over. */
function handiest(cards: readonly Card[], spare: CardId[], owed: number): CardId {
  const wanted = Math.min(owed, HANDIEST_VALUE);
  return spare.toSorted((a, b) => {
    const [first, second] = [cards[a], cards[b]];
    return (
      Number(isAction(first)) - Number(isAction(second)) ||
      Number(first.value > wanted) - Number(second.value > wanted) ||
      Math.abs(first.value - wanted) - Math.abs(second.value - wanted)
    );
  })[0];
}

/** By seat, or null if the deck has too little. The seats take a card each in turn, so that they share the small ones. */
export function startingPools(cards: readonly Card[], handicaps: Handicaps): CardId[][] | null {
  const owed = handicaps.map((handicap) => handicap?.mana ?? 0);
  const pools = owed.map((): CardId[] => []);
  const isOwed = (): boolean => owed.some((mana) => mana > 0);
  if (!isOwed()) return pools;
  let spare = [...cards.keys()].filter((card) => isBankable(cards[card]) && cards[card].value > 0);
  for (let seat = 0; isOwed(); seat = (seat + 1) % owed.length) {
    if (owed[seat] <= 0) continue;
    if (spare.length === 0) return null;
    const card = handiest(cards, spare, owed[seat]);
    spare = spare.filter((other) => other !== card);
    pools[seat].push(card);
    owed[seat] -= cards[card].value;
  }
  return pools;
}

/** `handicaps` has an entry for every seat. */
export function startingManaProblem(deck: Deck, rules: HouseRules, handicaps: Handicaps): Refusal | null {
  const mana = handicaps.reduce((sum, handicap) => sum + (handicap?.mana ?? 0), 0);
  if (mana === 0) return null;
  const cards = cardsOf(deck);
  const pools = startingPools(cards, handicaps);
  const spare = cards.filter((card) => !isCataclysm(card)).length - handicaps.length * rules.openingHand;
  if (pools && pools.flat().length <= spare) return null;
  return { rule: 'R39', message: msg('handicaps.tooMuchMana', { mana }) };
}
