import type { CardId } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { Conjured } from '@shared/play/table';
import { colorIndex } from '../../engine/table/sets';
import { capturePlays, mayCapture } from '../../engine/table/zone';
import { WILD, type ColorId } from '../census';
import { caution } from './first-edition';
import { SET, WIN, type Outlook } from './outlook';

/** What is risked by leaving one more card of a color loose, where a trick can take it. */
export function exposure(outlook: Outlook, colorId: ColorId): number {
  const { mine, weights, spite, table, exposures } = outlook;
  if (exposures.has(colorId)) return exposures.get(colorId);
  const care = caution(table);
  const isSafe =
    colorId === WILD
      ? mine.cutoff === 1
      : mine.isShielded(colorId) || mine.missing[colorId] - mine.spareWilds === 1;
  if (care <= 0 || isSafe || outlook.canFinish(colorId)) return exposures.set(colorId, 0);
  const risk =
    weights.exposure * spite * outlook.temptation(colorId) +
    weights.looseRisk * outlook.gain(mine, colorId) +
    weights.looseBase * (table.seats.length - 1);
  return exposures.set(colorId, risk * care);
}

/** How well a wild would sit in a color: in a set, else under a ward, else with the most company. */
export function wildFit(outlook: Outlook, color: Color): number {
  const { mine, census } = outlook;
  const colorId = colorIndex(color);
  const gap = census.sizes[colorId] - mine.laid[colorId];
  return gap <= 0
    ? 0
    : (gap === 1 ? 0.5 : 0) + (mine.isShielded(colorId) ? 0.25 : 0) + 0.1 / gap + tieBreak(outlook, colorId);
}

/** Mana is worth less as dusk nears, when there may be no later use for it. */
function priceOf({ weights, mine, patience }: Outlook, cost: number): number {
  const paid = cost + (cost > 0 ? weights.waste * Math.max(0, mine.least - cost) : 0);
  return patience * weights.spend * paid * (mine.pool - cost < weights.buffer ? weights.manaBuffer : 1);
}

/** A color that is well begun, on the table or within reach, is worth going on with. A lone card seldom is. */
function progressOf(outlook: Outlook, colorId: ColorId): number {
  const { mine, census, weights, inHand } = outlook;
  if (colorId === WILD) return weights.progress;
  if (mine.missing[colorId] === 0) return 0;
  const near = Math.min(mine.missing[colorId], mine.claims[colorId] + inHand[colorId] + census.free[colorId]);
  const share = (mine.have[colorId] + 1 + weights.progressNear * (near - 1)) / census.sizes[colorId];
  return weights.progress * Math.min(1, share) ** 2;
}

export function scoreCapture(outlook: Outlook, card: CardId, isInHand: boolean): number {
  const { captures } = outlook;
  return captures.has(card)
    ? captures.get(card)
    : captures.set(card, workOutCapture(outlook, card, isInHand));
}

function workOutCapture(outlook: Outlook, card: CardId, isInHand: boolean): number {
  const { weights, mine, spite } = outlook;
  const { colorId, cost } = outlook.census.traits[card];
  const fodder = outlook.swaps > 0 && mine.loose === 0 ? weights.swapFodder : 0;
  const score =
    fodder +
    progressOf(outlook, colorId) -
    priceOf(outlook, cost) +
    (outlook.canFinish(colorId) ? weights.layFinish : 0);
  if (isInHand) {
    const contest = colorId === WILD ? 0 : weights.contested * outlook.heldByRivals(colorId);
    return (
      score + weights.lay * outlook.want(colorId) + weights.layBase - contest - exposure(outlook, colorId)
    );
  }
  const denial = spite * outlook.temptation(colorId);
  return score + outlook.want(colorId) + denial + weights.zone - weights.retaken * exposure(outlook, colorId);
}

/** A claim is safe where it lies until its last turn, so before that it is captured only to finish a set. */
export function scoreClaim(outlook: Outlook, { card, fresh }: Conjured): number {
  const { colorId } = outlook.census.traits[card];
  const finishes = colorId === WILD ? outlook.mine.cutoff === 1 : outlook.canFinish(colorId);
  if (fresh && !finishes) return -1;
  return scoreCapture(outlook, card, false) + outlook.weights.claimKept;
}

/** Without a claim, conjuring leaves the card to rivals, so it is only for rules that make it safe or unavoidable. */
export function scoreConjure(outlook: Outlook, card: CardId, shed: number): number {
  const { weights, mine, spite } = outlook;
  const { captureBy, capturePlay, playsPerTurn } = outlook.table.rules;
  const { colorId, cost } = outlook.census.traits[card];
  if (captureBy === 'claim' || captureBy === 'oneClaim') {
    const isCovered = mine.claimsCost + cost <= mine.pool;
    const contest = colorId === WILD ? 0 : weights.claimContested * outlook.heldByRivals(colorId);
    const gift = (isCovered ? weights.claimRisk : weights.claimUnpaid) * spite * outlook.temptation(colorId);
    // A win is for capturing now.
    const want = Math.min(outlook.want(colorId), 3 * SET);
    return shed + weights.claimBase + weights.claimWant * want - contest - gift - weights.claimCost * cost;
  }
  const offered = captureBy === 'anyone' ? spite * outlook.temptation(colorId) : 0;
  const isOnlyWay = capturePlay === 'always' && playsPerTurn === 1 && cost <= mine.pool;
  return isOnlyWay || captureBy === 'conjurer' ? (scoreCapture(outlook, card, true) - offered) / 4 : -WIN;
}

/** The best capture that `extra` more mana would allow in this turn. */
export function captureEnabled(outlook: Outlook, extra: number): number {
  const { mine, census, table, hand, enabled } = outlook;
  if (enabled.has(extra)) return enabled.get(extra);
  let best = 0;
  for (let index = 0; index < hand.length + table.zone.length; index++) {
    const conjured = index < hand.length ? undefined : table.zone[index - hand.length];
    const card = conjured ? conjured.card : hand[index];
    const { cost } = census.traits[card];
    if (
      cost <= mine.pool ||
      cost > mine.pool + extra ||
      (conjured && !mayCapture(table, outlook.seat, conjured))
    )
      continue;
    if (capturePlays(table, conjured) < outlook.plays)
      best = Math.max(best, scoreCapture(outlook, card, !conjured));
  }
  return enabled.set(extra, best);
}

export function scoreDrop(outlook: Outlook, card: CardId): number {
  const colorId = outlook.census.colorIdOf(card);
  return -outlook.loss(outlook.mine, colorId) - outlook.spite * outlook.temptation(colorId);
}

/** A color that is unveiled goes to whoever wants it first, which is its owner only in their own turn. */
export function scoreUnveil(outlook: Outlook, card: CardId): number {
  const { weights, spite, table, seat } = outlook;
  const colorId = outlook.census.colorIdOf(card);
  const loss =
    weights.unveilOwn * Math.min(outlook.want(colorId), 10 * SET) + spite * outlook.temptation(colorId);
  return table.active === seat && outlook.census.traits[card].cost <= outlook.mine.pool
    ? -weights.unveilMyTurn * loss
    : -loss;
}

/** Between colors that are otherwise equal. Always taking the first would make White a better color than Grey. */
export function tieBreak({ table, seat }: Outlook, colorId: ColorId): number {
  return ((table.round + seat) % 2 === 0 ? colorId : -colorId) * 1e-4;
}
