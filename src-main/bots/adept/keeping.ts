import type { CardId } from '@shared/game/cards';
import { NO_ROLE, STEAL, SUMMON, SWAP, TAKE_SET } from '../roles';
import type { Outlook } from './outlook';

function actionWorth({ keep, census }: Outlook, card: CardId): number {
  const { role } = census.traits[card];
  return role === NO_ROLE ? 0 : keep[role];
}

/** What is given up by using a card's action now. */
export function reluctance(outlook: Outlook, card: CardId): number {
  const worth = actionWorth(outlook, card);
  if (worth === 0 || !outlook.hasAction(card)) return 0;
  const { role } = outlook.census.traits[card];
  const { steals, swaps, summons } = outlook;
  const copies = role === STEAL ? steals : role === SWAP ? swaps : role === SUMMON ? summons : 0;
  if (copies === 0) return worth * outlook.patience;
  const { keepCopies, keepLate } = outlook.weights;
  return worth * outlook.patience * (copies > 1 ? keepCopies : 1) * (1 + keepLate * outlook.mine.sets);
}

/** What is given up by banking a card. A long game needs its tricks all the more, or nobody can finish. */
export function bankReluctance(outlook: Outlook, card: CardId): number {
  const { role } = outlook.census.traits[card];
  if (role !== STEAL && role !== SWAP && role !== SUMMON && role !== TAKE_SET)
    return reluctance(outlook, card);
  const { bankTrick, tempo } = outlook.weights;
  const scarcity = outlook.hasAction(card) ? 2 * tempo * outlook.table.runOuts : 0;
  return bankTrick * reluctance(outlook, card) + scarcity;
}

/** What a card is worth in the hand, against not having it at all. */
export function handWorth(outlook: Outlook, card: CardId): number {
  const { weights, spite, mine } = outlook;
  const { collectable, colorId, value } = outlook.census.traits[card];
  if (collectable) {
    const temptation = outlook.temptation(colorId);
    // From the discard pile, a rival could summon the card that wins.
    const denial = temptation >= weights.lethal ? temptation / 2 : weights.keepDenial * spite * temptation;
    return weights.keepAnyColor + weights.keepColor * outlook.want(colorId) + denial;
  }
  const asMana = (weights.keepMana * outlook.manaGain(mine.pool, mine.pool + value)) / weights.manaNeeded;
  return asMana + reluctance(outlook, card);
}

/** What taking a card back from the pool is worth: it has its action again (R22). */
export function revivedWorth(outlook: Outlook, card: CardId): number {
  const { pool } = outlook.mine;
  const lostMana = outlook.manaGain(pool - outlook.census.traits[card].value, pool);
  return outlook.weights.revive * actionWorth(outlook, card) - lostMana;
}

/** What each card that leaves the hand earns: an empty hand draws more, and a full one spills. */
export function sheddingBonus(outlook: Outlook): number {
  const { hand, plays, weights } = outlook;
  const { draw, emptyHandDraw, handLimit, discardPlay, playsPerTurn } = outlook.table.rules;
  if (hand.length > handLimit) return weights.tempo + weights.overflow;
  if (hand.length === 0) return weights.tempo;
  const left = discardPlay === 'free' ? 0 : hand.length - plays;
  const prize = left <= 0 ? weights.emptyHand : left + draw <= playsPerTurn ? weights.nearlyEmpty : 0;
  return weights.tempo + (prize * (emptyHandDraw - draw)) / hand.length;
}
