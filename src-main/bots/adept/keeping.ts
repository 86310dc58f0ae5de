import type { CardId } from '@shared/cards';
import { RUN_OUTS_TO_DUSK } from '@shared/house-rules';
import type { Outlook } from './outlook';

function actionWorth({ weights, census }: Outlook, card: CardId): number {
  switch (census.traits[card].type) {
    case 'attack':
      return weights.keepAttack;
    case 'amplify':
    case 'echo':
      return weights.keepEnhancement;
    case 'ward':
      return weights.keepWard;
    case 'steal':
      return weights.keepSteal;
    case 'swap':
      return weights.keepSwap;
    case 'usurp':
      return weights.keepUsurp;
    case 'summon':
      return weights.keepSummon;
    case 'resurrection':
      return weights.keepResurrection;
    case 'dispel':
      return weights.keepDispel;
    case 'insight':
    case 'scry':
      return weights.keepDraw;
    default:
      return 0;
  }
}

/** Saving cards for a better moment pays less as dusk nears. */
export function patience({ table }: Outlook): number {
  return Math.max(0.2, 1 - table.runOuts / (RUN_OUTS_TO_DUSK + 1));
}

/** What is given up by using a card's action now, or by banking it. */
export function reluctance(outlook: Outlook, card: CardId): number {
  const worth = actionWorth(outlook, card);
  if (worth === 0 || !outlook.hasAction(card)) return 0;
  const { type } = outlook.census.traits[card];
  const { steals, swaps, summons } = outlook;
  const copies = type === 'steal' ? steals : type === 'swap' ? swaps : type === 'summon' ? summons : 1;
  return worth * patience(outlook) * (copies > 1 ? outlook.weights.keepCopies : 1);
}

/** What a card is worth in the hand, against not having it at all. */
export function handWorth(outlook: Outlook, card: CardId): number {
  const { weights, spite, mine } = outlook;
  const { collectable, hue, value } = outlook.census.traits[card];
  if (collectable)
    return weights.keepColor * outlook.want(hue) + weights.keepDenial * spite * outlook.temptation(hue);
  const asMana = (weights.keepMana * outlook.manaGain(mine.pool, mine.pool + value)) / weights.manaNeeded;
  return asMana + reluctance(outlook, card);
}

/** What taking a card back from the pool is worth: it has its action again (R22). */
export function revivedWorth(outlook: Outlook, card: CardId): number {
  const { pool } = outlook.mine;
  const lostMana = outlook.manaGain(pool - outlook.census.traits[card].value, pool);
  return outlook.weights.resurrect * actionWorth(outlook, card) - lostMana;
}

/** What each card that leaves the hand earns: an empty hand draws more, and a full one spills. */
export function sheddingBonus(outlook: Outlook): number {
  const { hand, plays, weights } = outlook;
  const { draw, emptyHandDraw, handLimit, discardPlay } = outlook.table.rules;
  if (hand.length > handLimit) return weights.tempo + weights.overflow;
  const canEmpty = hand.length > 0 && (hand.length <= plays || discardPlay === 'free');
  return weights.tempo + (canEmpty ? (weights.emptyHand * (emptyHandDraw - draw)) / hand.length : 0);
}
