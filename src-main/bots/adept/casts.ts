// What casting a card is worth: the sum of its parts.
import type { CardId } from '@shared/game/cards';
import type { MoveOf } from '@shared/play/digital/moves';
import type { TaskOf } from '@shared/play/digital/position';
import type { CardMove, Part } from '@shared/game/effects/parts';
import type { Seat } from '@shared/play/table';
import { amountFor, seatsMeant } from '../../engine/effects/counting';
import { isFaceUp, movingOf } from '../../engine/effects/move-cards';
import { castPlays } from '../../engine/table/turns';
import { WILD, type ColorId } from '../census';
import { NO_ROLE } from '../roles';
import { tieBreak } from './colors';
import { costOfPaying, takings } from './combat';
import { reluctance } from './keeping';
import { scoreSwap, stakeIn, worthOfChoosing, worthOfMoving } from './moving';
import { DRAW_FIRST, RESCUE, type Outlook } from './outlook';

/** What having a card of this color in the hand would be worth, if Summon brought it. */
export function summonWorth(outlook: Outlook, colorId: ColorId): number {
  const { weights, spite, census, mine } = outlook;
  const affordable = census.costs[colorId] <= mine.pool ? 1 : weights.unaffordable;
  const finish = outlook.canFinish(colorId) ? weights.summonFinish : 0;
  return (
    tieBreak(outlook, colorId) +
    affordable * outlook.want(colorId) +
    finish +
    weights.summonDenial * spite * outlook.temptation(colorId)
  );
}

function scoreSummon(outlook: Outlook): number {
  let best = 0;
  for (let colorId = 0; colorId < WILD; colorId++)
    if (outlook.unseen(colorId) > 0) best = Math.max(best, summonWorth(outlook, colorId));
  // With the turn's last play, rivals see the card and have a round in which to act.
  const share =
    outlook.plays > castPlays(outlook.table, 'spell') ? outlook.weights.summon : outlook.weights.summonLate;
  return (share * best) / outlook.patience ** 2;
}

/** A deck card is free, so it goes first: what it draws may change every other plan. */
function scoreDraw({ plays, hand, table }: Outlook): number {
  // By now the pile is so thin that every extra draw runs it out again, and brings dusk nearer.
  if (table.runOuts >= 2 && table.rules.dusk !== 'none') return -1;
  return plays > 0 || hand.length < table.rules.handLimit ? DRAW_FIRST : -1;
}

/** The size of a hand is public. One's own is counted without the card that is being cast. */
function handSize({ table, seat: me, hand }: Outlook, seat: Seat): number {
  if (seat === me) return hand.length - 1;
  return 'handSizes' in table ? table.handSizes[seat] : table.hands[seat].length;
}

function scoreMoving(
  outlook: Outlook,
  part: CardMove,
  you: Seat,
  seat: Seat,
  picks: readonly CardId[],
): number {
  const moving = movingOf(part, you, seat);
  const { what, seat: chooser, owner = chooser, to } = moving;
  if (to === owner && what !== 'zone') return 0;
  const count = part.which === 'all' ? Infinity : amountFor(outlook.table, part, you, seat);
  if (isFaceUp(moving))
    return picks.length > 0
      ? worthOfMoving(outlook, moving, picks[0]) * count
      : worthOfChoosing(outlook, moving, count);
  // A card that its owner chooses is their worst.
  const worth =
    outlook.weights.handCard * (chooser === owner ? 0.5 : 1) * Math.min(count, handSize(outlook, owner));
  return worth * ((to === undefined ? 0 : stakeIn(outlook, to)) - stakeIn(outlook, owner));
}

/** What a part, cast by `you` and about `seat`, is worth to this seat. */
function scorePart(outlook: Outlook, part: Part, you: Seat, seat: Seat, picks: readonly CardId[]): number {
  const { table, weights, seat: me } = outlook;
  const stake = stakeIn(outlook, seat);
  switch (part.does) {
    case 'take':
    case 'give':
    case 'return':
    case 'discard':
    case 'conjure':
      return scoreMoving(outlook, part, you, seat, picks);
    case 'swap':
      return scoreSwap(outlook, picks[0], picks[1]);
    case 'gainPlays': {
      const plays = amountFor(table, part, you, seat);
      return stake * weights.playGained * Math.max(0, Math.min(plays, outlook.hand.length - outlook.plays));
    }
    case 'summon':
      return stake * scoreSummon(outlook);
    case 'draw':
      return stake * weights.handCard * amountFor(table, part, you, seat);
    case 'scry':
      return stake * weights.handCard * (2 - 1 / part.amount);
    case 'pay': {
      const amount = amountFor(table, part, you, seat);
      if (part.toYou && seat === you) return 0;
      if (part.toYou && (you === me || seat === me))
        return you === me ? takings(outlook, seat, amount) : -costOfPaying(outlook, amount);
      return -stake * weights.manaBuffer * Math.min(amount, outlook.census.seats[seat].pool);
    }
    case 'discardDown':
      return (-stake * weights.handCard * Math.max(0, handSize(outlook, seat) - part.amount)) / 2;
    case 'unveil':
      return (-stake * weights.handCard * Math.min(1, handSize(outlook, seat))) / 2;
    case 'skip':
      return -stake * weights.skippedTurn * (outlook.census.seats[seat].toWin <= 1 ? 4 : 1);
    // Bots remember no hand, and one card is passed on for another.
    case 'look':
    case 'pass':
    case 'swapHands':
    case 'recover':
    case 'stop':
      return 0;
  }
}

function scoreParts(
  outlook: Outlook,
  card: CardId,
  you: Seat,
  target: Seat | null,
  picks: readonly CardId[],
): number {
  const { parts } = outlook.census.traits[card];
  let score = 0;
  for (let at = 0; at < parts.length; at++)
    for (const seat of seatsMeant(outlook.table, parts[at].who, you, target))
      score += scorePart(outlook, parts[at], you, seat, at === 0 ? picks : []);
  return score;
}

/** The share that a card earns of the bonus for leaving the hand. One that fills the hand again earns less. */
function shedShare({ census, weights }: Outlook, { does, who }: Part, picks: readonly CardId[]): number {
  if (does === 'summon') return weights.summonShed;
  if (does !== 'return' || who !== 'you' || picks.length === 0) return 1;
  return census.traits[picks[0]].role === NO_ROLE ? 0 : weights.reviveShed;
}

export function scoreCast(outlook: Outlook, { card, target, picks }: MoveOf<'cast'>, shed: number): number {
  const { table, seat, weights } = outlook;
  const { parts, kind, onlyDraws } = outlook.census.traits[card];
  const isFree = castPlays(table, kind) === 0;
  const worth = scoreParts(outlook, card, seat, target, picks);
  if (isFree && onlyDraws) return worth > 0 ? scoreDraw(outlook) - reluctance(outlook, card) : -1;
  // A spell that uses no play should come before the plays that it may improve.
  const haste = kind === 'spell' && isFree ? weights.freeSpell : 0;
  return haste - reluctance(outlook, card) + shedShare(outlook, parts[0], picks) * shed + worth;
}

/** What a card that is played on this seat would cost it, and what the reaction does besides. Letting it through scores 0. */
export function scoreReaction(outlook: Outlook, { card, picks }: TaskOf<'react'>, reaction: CardId): number {
  const { census, mine, spite, weights, table, seat } = outlook;
  const [part] = census.traits[card].parts;
  const [pick] = picks;
  const caster = census.seats[table.active];
  let harm = weights.stopAny;
  if ('what' in part && part.what === 'set' && part.who !== 'you') harm += RESCUE;
  else if (pick !== undefined && census.traits[pick].collectable)
    harm +=
      outlook.loss(mine, census.colorIdOf(pick)) +
      spite * outlook.gainWithClaims(caster, census.colorIdOf(pick));
  return (
    weights.stop * harm -
    reluctance(outlook, reaction) +
    scoreParts(outlook, reaction, seat, table.active, [])
  );
}
