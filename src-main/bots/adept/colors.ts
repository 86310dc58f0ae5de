import type { CardId } from '@shared/cards';
import { COLORS, type Color } from '@shared/colors';
import type { MoveOf } from '@shared/digital/moves';
import { WILD, type Hue } from '../census';
import { reluctance } from './keeping';
import { RESCUE, SET, WIN, type Outlook } from './outlook';

/** Colors are safest in the hand, but if everyone keeps them there nobody wins. Caution ends with this turn. */
const CAUTIOUS_TURNS = 32;

/** What is risked by leaving one more card of a hue loose, where a trick can take it. */
function exposure(outlook: Outlook, hue: Hue): number {
  const { mine, weights, spite, table } = outlook;
  const caution = 1 - ((table.round * table.seats.length) / CAUTIOUS_TURNS) ** 2;
  const isSafe =
    hue === WILD ? mine.cutoff === 1 : mine.isShielded(hue) || mine.missing[hue] - mine.spareWilds === 1;
  if (caution <= 0 || isSafe || outlook.canFinish(hue)) return 0;
  const risk =
    weights.exposure * spite * outlook.temptation(hue) +
    weights.looseRisk * outlook.gain(mine, hue) +
    weights.looseBase * (table.seats.length - 1);
  return risk * caution;
}

/** How well a wild would sit in a color: in a set, else under a ward, else with the most company. */
export function wildFit({ mine, census }: Outlook, color: Color): number {
  const hue = COLORS.indexOf(color);
  const gap = census.sizes[hue] - mine.laid[hue];
  return gap <= 0 ? 0 : (gap === 1 ? 0.5 : 0) + (mine.isShielded(hue) ? 0.25 : 0) + 0.1 / gap;
}

export function scoreCapture(outlook: Outlook, card: CardId, isInHand: boolean): number {
  const { weights, mine, spite } = outlook;
  const { hue, cost } = outlook.census.traits[card];
  const price = weights.spend * cost * (mine.pool - cost < weights.buffer ? weights.manaBuffer : 1);
  const fodder = outlook.swaps > 0 && mine.loose === 0 ? weights.swapFodder : 0;
  const score = fodder - price + (outlook.canFinish(hue) ? weights.layFinish : 0);
  if (isInHand) {
    const contest = hue === WILD ? 0 : weights.contested * outlook.heldByRivals(hue);
    return score + weights.lay * outlook.want(hue) + weights.layBase - contest - exposure(outlook, hue);
  }
  const denial = spite * outlook.temptation(hue);
  return score + outlook.want(hue) + denial + weights.zone - weights.retaken * exposure(outlook, hue);
}

/** Conjuring alone leaves the card to rivals, so it is only for rules that make it safe or unavoidable. */
export function scoreConjure(outlook: Outlook, card: CardId): number {
  const { captureBy, capturePlay, playsPerTurn } = outlook.table.rules;
  const { hue, cost } = outlook.census.traits[card];
  const offered = captureBy === 'anyone' ? outlook.spite * outlook.temptation(hue) : 0;
  const isOnlyWay = capturePlay === 'always' && playsPerTurn === 1 && cost <= outlook.mine.pool;
  if (isOnlyWay || captureBy === 'conjurer') return (scoreCapture(outlook, card, true) - offered) / 4;
  return -WIN;
}

/** The best capture that `extra` more mana would allow in this turn. */
export function captureEnabled(outlook: Outlook, extra: number): number {
  const { mine, census, table, hand } = outlook;
  if (outlook.plays < 2) return 0;
  let best = 0;
  for (let index = 0; index < hand.length + table.zone.length; index++) {
    const isInHand = index < hand.length;
    const card = isInHand ? hand[index] : table.zone[index - hand.length].card;
    const { cost } = census.traits[card];
    if (cost > mine.pool && cost <= mine.pool + extra)
      best = Math.max(best, scoreCapture(outlook, card, isInHand));
  }
  return best;
}

function takingWorth(outlook: Outlook, card: CardId): number {
  const { census, spite, weights } = outlook;
  const hue = census.hueOf(card);
  const harm = spite * outlook.loss(census.seats[census.owners[card]], hue);
  const finish = outlook.canFinish(hue) ? weights.takeFinish : 0;
  return weights.take * outlook.want(hue) + finish + harm - weights.retaken * exposure(outlook, hue);
}

export function scoreSteal(outlook: Outlook, { card, take }: MoveOf<'steal'>): number {
  return takingWorth(outlook, take) - reluctance(outlook, card);
}

export function scoreSwap(outlook: Outlook, { card, give, take }: MoveOf<'swap'>): number {
  const { census, mine, spite, weights } = outlook;
  const given = census.hueOf(give);
  const taken = census.hueOf(take);
  if (given === taken) return -WIN;
  // The card given may be part of the very win that the swap is for.
  const isNeeded = given === WILD || mine.missing[given] <= mine.have[WILD] - mine.spareWilds;
  if (isNeeded && outlook.want(taken) >= WIN / 2) return -WIN;
  const regret = outlook.loss(mine, given) + weights.regret * Math.min(SET, outlook.want(given));
  const gift = weights.gift * spite * outlook.gain(census.seats[census.owners[take]], given);
  return takingWorth(outlook, take) - regret - gift - reluctance(outlook, card);
}

export function scoreUsurp(outlook: Outlook, { card, target, color }: MoveOf<'usurp'>): number {
  const { mine, census, spite, weights } = outlook;
  const theirs = census.seats[target];
  const hue = COLORS.indexOf(color);
  const isNew = mine.laid[hue] < census.sizes[hue];
  if (isNew && mine.sets + 1 >= outlook.table.rules.setsToWin) return WIN;
  const threat = theirs.toWin === 0 ? RESCUE : weights.lethal / theirs.toWin ** 2;
  const wilds = theirs.laid[hue] - theirs.have[hue];
  return (isNew ? SET : 0) + wilds * weights.freedWild + spite * (SET + threat) - reluctance(outlook, card);
}

/** What having a card of this hue in the hand would be worth, if Summon brought it. */
export function summonWorth(outlook: Outlook, hue: Hue): number {
  const { weights, spite, census, mine } = outlook;
  const affordable = census.costs[hue] <= mine.pool ? 1 : weights.unaffordable;
  const finish = outlook.canFinish(hue) ? weights.summonFinish : 0;
  return affordable * outlook.want(hue) + finish + weights.summonDenial * spite * outlook.temptation(hue);
}

export function scoreSummon(outlook: Outlook, card: CardId): number {
  let best = 0;
  for (let hue = 0; hue < WILD; hue++)
    if (outlook.unseen(hue) > 0) best = Math.max(best, summonWorth(outlook, hue));
  // With the turn's last play, rivals see the card and have a round in which to act.
  const share = outlook.plays > 1 ? outlook.weights.summon : outlook.weights.summonLate;
  return (share * best) / outlook.patience ** 2 - reluctance(outlook, card);
}

/** A Dispel is worth the card that it lays open to a trick in the hand. */
export function scoreDispel(outlook: Outlook, { card, take }: MoveOf<'dispel'>): number {
  const { census, table, weights, spite } = outlook;
  const hue = census.hueOf(take);
  const theirs = census.seats[table.seats.findIndex(({ wards }) => wards.includes(take))];
  const opensUp = theirs.have[hue] > 0 && theirs.laid[hue] < census.sizes[hue];
  const prize = opensUp && outlook.steals + outlook.swaps > 0 ? outlook.want(hue) : 0;
  return weights.dispel * prize + spite * weights.dispelBase - reluctance(outlook, card);
}

export function scoreDrop(outlook: Outlook, card: CardId): number {
  const hue = outlook.census.hueOf(card);
  return -outlook.loss(outlook.mine, hue) - outlook.spite * outlook.temptation(hue);
}
