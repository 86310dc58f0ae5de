// What it is worth to this seat that a card goes from one place to another.
import type { CardId } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import type { TaskOf } from '@shared/play/digital/position';
import type { Seat } from '@shared/play/table';
import { choicesFor, type Moving } from '../../engine/effects/move-cards';
import { heldAs } from '../../engine/effects/reach';
import { WILD } from '../census';
import { NO_ROLE } from '../roles';
import { exposure, scoreDrop } from './colors';
import { shieldWorth, takings } from './combat';
import { handWorth, revivedWorth } from './keeping';
import { RESCUE, SET, WIN, type Outlook } from './outlook';

/** How much a seat's gain counts for this one. */
export function stakeIn({ seat: me, spite }: Outlook, seat: Seat): number {
  return seat === me ? 1 : -spite;
}

function takingWorth(outlook: Outlook, card: CardId): number {
  const { census, spite, weights } = outlook;
  const colorId = census.colorIdOf(card);
  const harm = spite * outlook.loss(census.seats[census.owners[card]], colorId);
  const finish = outlook.canFinish(colorId) ? weights.takeFinish : 0;
  return weights.take * outlook.want(colorId) + finish + harm - weights.retaken * exposure(outlook, colorId);
}

export function scoreSwap(outlook: Outlook, take: CardId, give: CardId): number {
  const { census, mine, spite, weights } = outlook;
  const given = census.colorIdOf(give);
  const taken = census.colorIdOf(take);
  if (given === taken) return -WIN;
  // The card given may be part of the very win that the swap is for.
  const isNeeded = given === WILD || mine.missing[given] <= mine.have[WILD] - mine.spareWilds;
  if (isNeeded && outlook.want(taken) >= WIN / 2) return -WIN;
  const regret = outlook.loss(mine, given) + weights.regret * Math.min(SET, outlook.want(given));
  const gift = weights.gift * spite * outlook.gain(census.seats[census.owners[take]], given);
  return takingWorth(outlook, take) - regret - gift;
}

function scoreTakingSet(outlook: Outlook, target: Seat, pick: CardId): number {
  const { mine, census, spite, weights } = outlook;
  const theirs = census.seats[target];
  const colorId = COLORS.findIndex((color) => color === heldAs(outlook.table, target, pick)?.color);
  const isNew = mine.laid[colorId] < census.sizes[colorId];
  if (isNew && mine.sets + 1 >= outlook.table.rules.setsToWin) return WIN;
  const threat = theirs.toWin === 0 ? RESCUE : weights.lethal / theirs.toWin ** 2;
  const wilds = theirs.laid[colorId] - theirs.have[colorId];
  return (isNew ? SET : 0) + wilds * weights.freedWild + spite * (SET + threat);
}

/** Removing a ward is worth the card that a trick in the hand could then take. */
function scoreUnshielding(outlook: Outlook, target: Seat, take: CardId): number {
  const { census, weights, spite } = outlook;
  const colorId = census.colorIdOf(take);
  const theirs = census.seats[target];
  const opensUp = theirs.have[colorId] > 0 && theirs.laid[colorId] < census.sizes[colorId];
  const prize = opensUp && outlook.steals + outlook.swaps > 0 ? outlook.want(colorId) : 0;
  return weights.unshield * prize + spite * weights.unshieldBase;
}

function worthOfPooled(outlook: Outlook, does: Moving['does'], owner: Seat, to: Seat, card: CardId): number {
  const { census, weights, seat: me } = outlook;
  const { role, value } = census.traits[card];
  // Plain mana comes back only to be banked again, which takes a play.
  if (does === 'return' && owner === me)
    return role === NO_ROLE ? -weights.reviveMana - value : revivedWorth(outlook, card);
  if (does === 'take' && to === me) return takings(outlook, owner, value);
  return (
    (does === 'take' ? stakeIn(outlook, to) : 0) * weights.manaBuffer * value -
    stakeIn(outlook, owner) * weights.manaBuffer * value
  );
}

/** A set counts as its loss, for whoever has it, and as a gain for whoever takes it. */
function worthOfCollected(
  outlook: Outlook,
  { does, what }: Moving,
  owner: Seat,
  to: Seat,
  card: CardId,
): number {
  const { census, seat: me } = outlook;
  if (does === 'take' && to === me)
    return what === 'set' ? scoreTakingSet(outlook, owner, card) : takingWorth(outlook, card);
  if (does === 'conjure' && owner === me && what === 'loose') return scoreDrop(outlook, card);
  const colorId = census.colorIdOf(card);
  const whole = what === 'set' ? SET : 0;
  const gained = does === 'take' ? whole + Math.min(RESCUE, outlook.gain(census.seats[to], colorId)) : 0;
  return (
    stakeIn(outlook, to) * gained -
    stakeIn(outlook, owner) * (whole + outlook.loss(census.seats[owner], colorId))
  );
}

export function worthOfMoving(outlook: Outlook, moving: Moving, card: CardId): number {
  const { weights, spite, seat: me } = outlook;
  const { does, what, seat, owner = seat, to = seat } = moving;
  switch (what) {
    case 'pool':
      return worthOfPooled(outlook, does, owner, to, card);
    case 'ward':
      if (owner === me) return -weights.wardBase - shieldWorth(outlook, card);
      return scoreUnshielding(outlook, owner, card) + (does === 'take' && to === me ? weights.wardBase : 0);
    case 'zone': {
      const { colorId, cost } = outlook.census.traits[card];
      return (
        outlook.want(colorId) +
        spite * outlook.temptation(colorId) +
        weights.layBase +
        weights.manaBuffer * cost
      );
    }
    case 'loose':
    case 'set':
      return worthOfCollected(outlook, moving, owner, to, card);
  }
}

/** Before the choice is made: this seat will choose the best cards, and any other the worst. */
export function worthOfChoosing(outlook: Outlook, moving: Moving, count: number): number {
  const order = moving.seat === outlook.seat ? -1 : 1;
  return choicesFor(outlook.table, moving)
    .map((card) => worthOfMoving(outlook, moving, card))
    .sort((a, b) => order * (a - b))
    .slice(0, count)
    .reduce((sum, worth) => sum + worth, 0);
}

/** Choosing a card of one's own hand to part with, or one of a hand that has been shown. */
export function scoreHeld(outlook: Outlook, task: TaskOf<'pickHeld' | 'setAside'>, card: CardId): number {
  const { census, spite, keep, weights, seat } = outlook;
  if (task.type === 'setAside' || task.owner === seat) return -handWorth(outlook, card);
  const { collectable, colorId, role, value } = census.traits[card];
  const toThem = collectable
    ? weights.handCard + outlook.gainWithClaims(census.seats[task.owner], colorId)
    : Math.max(weights.manaBuffer * value, role === NO_ROLE ? 0 : keep[role]);
  return spite * toThem + (task.to === seat ? handWorth(outlook, card) : 0);
}
