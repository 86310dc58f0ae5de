import { costOf, isCataclysm, isCollectable, kindOf, type CardId } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { Move, MoveOf } from '@shared/play/digital/moves';
import type { TaskOf } from '@shared/play/digital/position';
import type { SeatView } from '@shared/play/digital/view';
import { partsOf } from '@shared/game/effects';
import { cardName, colorName } from '@shared/text/names';
import { msg, type Message } from '@shared/text/phrase';
import { cardMoves } from '../engine/digital/card-moves';
import { openTask, type Game } from '../engine/digital/game';
import { redeal } from '../engine/digital/redeal';
import { applyListed } from '../engine/digital/step';
import { amountFor } from '../engine/effects/counting';
import { seededRandom } from '../engine/random';
import { attackPower, debtAfter, defenseOf } from '../engine/table/attack';
import { reviewPayment } from '../engine/table/payment';
import { completeColors, countOf, isComplete } from '../engine/table/sets';
import { suggestPayment } from '../engine/table/suggestion';
import { totalValue } from '../engine/table/table';
import { castPlays } from '../engine/table/turns';
import { cardsToWin } from '../engine/table/winning';
import { mayCapture } from '../engine/table/zone';
import { isToBeLost } from './planner/sensible';

/**
 * The table once the move has been let through. Only what lies face up is read from it, so any deal of the unseen
 * cards will do.
 */
function tableAfter(view: SeatView, move: Move): Game {
  const game = redeal(view, seededRandom(0));
  applyListed(game, move);
  if (openTask(game)?.type === 'react') applyListed(game, { type: 'react', reaction: null });
  return game;
}

function whyCollect(view: SeatView, move: Move, mayBeStopped = false): Message {
  const after = tableAfter(view, move);
  if (after.result?.winners.includes(view.seat)) return msg('reasons.collect.wins', { mayBeStopped });
  const [had, has] = [view, after].map(({ seats }) => seats[view.seat].collection);
  const completed = completeColors(view, has).find((color) => !isComplete(view, had, color));
  const setsBack = view.seats.some(
    (rival, seat) =>
      seat !== view.seat &&
      rival.cardsToWin <= 1 &&
      cardsToWin(view, seat, after.seats[seat].collection) > rival.cardsToWin,
  );
  const color = completed ?? has.find((its) => countOf(has, its.color) > countOf(had, its.color))?.color;
  if (!color) return msg('reasons.collect.trades', { mayBeStopped, setsBack });
  const facts = { mayBeStopped, setsBack, color: colorName(color) };
  if (completed) return msg('reasons.collect.completes', facts);
  if (!isComplete(view, has, color))
    return msg('reasons.collect.grows', { ...facts, have: countOf(has, color), size: view.setSizes[color] });
  return msg(move.type === 'moveWild' ? 'reasons.collect.spare' : 'reasons.collect.denies', facts);
}

function whyBank(view: SeatView, card: CardId): Message {
  const { poolTotal } = view.seats[view.seat];
  const pool = poolTotal + view.cards[card].value;
  const inZone = view.zone
    .filter((conjured) => mayCapture(view, view.seat, conjured))
    .map(({ card }) => card);
  const afforded = [...inZone, ...view.hand]
    .map((other) => view.cards[other])
    .find((other) => costOf(other) > poolTotal && costOf(other) <= pool);
  if (afforded) return msg('reasons.bank.affords', { pool, card: cardName(afforded) });
  return whyShed(view) ?? msg('reasons.bank.saves', { pool });
}

function whyShed({ hand, playsLeft, rules: { draw, emptyHandDraw } }: SeatView): Message | null {
  if (hand.length > playsLeft || emptyHandDraw <= draw) return null;
  return msg(`reasons.shed.${hand.length === 1 ? 'empties' : 'helps'}`, { count: emptyHandDraw, draw });
}

function whyDiscard({ cards, rules }: SeatView, card: CardId): Message {
  const cost = costOf(cards[card]);
  const facts = { cost, drawsMore: rules.emptyHandDraw > rules.draw, count: rules.emptyHandDraw };
  return msg(cost > 0 ? 'reasons.discard.costly' : 'reasons.discard.useless', facts);
}

function whyAttack(view: SeatView, move: MoveOf<'attack'>): Message {
  const power = attackPower(view, view.seat, move);
  if (move.target === null) return msg('reasons.attack.everyone', { power });
  const { poolTotal: pool, collection } = view.seats[move.target];
  if (collection.length > 0)
    return msg(power > pool ? 'reasons.attack.colors' : 'reasons.attack.owed', { power, pool });
  if (pool === 0) return msg('reasons.attack.nothing');
  return msg('reasons.attack.drains', { power, least: Math.min(power, pool) });
}

function whyDefend(view: SeatView, ward: CardId | null): Message {
  const attack = openTask(view) as TaskOf<'defend'>;
  const { power } = attack;
  if (ward === null) {
    const hasWard = view.moves.some((move) => move.type === 'defend' && move.ward !== null);
    return hasWard ? msg('reasons.defend.cheaper', { power }) : msg('reasons.defend.noWard');
  }
  const defense = defenseOf(view, view.seat, ward, attack);
  const { amount } = debtAfter(view, view.active, view.seat, power, defense);
  return msg(defense.held ? 'reasons.defend.stops' : 'reasons.defend.cuts', { power, amount });
}

function whyPay(view: SeatView): Message {
  const debt = openTask(view) as TaskOf<'pay'>;
  const cards = suggestPayment(view, debt);
  if (totalValue(view, cards) < debt.amount) return msg('reasons.pay.short');
  const { lostChange, breaks, handsOverWin } = reviewPayment(view, debt, cards);
  if (cards.every((card) => !isCollectable(view.cards[card])))
    return msg('reasons.pay.inMana', { waste: lostChange });
  return msg(breaks.length > 0 || handsOverWin ? 'reasons.pay.leastHarm' : 'reasons.pay.breaksNoSet');
}

function whySetWard(view: SeatView, card: CardId): Message {
  const { effect } = view.cards[card];
  if (effect.type === 'ward' && countOf(view.seats[view.seat].collection, effect.color) > 0)
    return msg('reasons.setWard.shields', { color: colorName(effect.color) });
  return whyShed(view) ?? msg('reasons.setWard.frees');
}

function cardsLeftToDraw(view: SeatView): number {
  const { drawPile, discardPile } = redeal(view, seededRandom(0));
  return [...drawPile, ...discardPile].filter((card) => !isCataclysm(view.cards[card])).length;
}

/** False if nothing certain can be said of the card. */
function whyCast(view: SeatView, move: MoveOf<'cast'>): Message | false {
  const card = view.cards[move.card];
  const [part, ...more] = partsOf(card.effect);
  if (part.onlyIf) return false;
  const picked = move.picks.length > 0 && view.cards[move.picks[0]];
  const isFree = castPlays(view, kindOf(card)) === 0;
  // R30: a card that is played on a player with a hand may be answered, if the deck has a reaction to it.
  const mayBeStopped =
    move.target !== null && cardMoves(view.cards)[move.card].canBeStopped && view.handSizes[move.target] > 0;
  // The first part tells how the table ends up only if it leaves nothing to choose, and only plays follow it.
  const isWhole =
    more.every(({ does }) => does === 'gainPlays') && !(picked && 'amount' in part && part.amount > 1);
  const isOwn = isWhole && part.who === 'you';
  const playsGained = (): number => tableAfter(view, move).playsGained - view.playsGained;
  switch (part.does) {
    case 'swap':
    case 'take':
      if (picked && isWhole && isCollectable(picked)) return whyCollect(view, move, mayBeStopped);
      return picked && msg('reasons.cast.takes', { card: cardName(picked), mayBeStopped });
    case 'discard':
      if (part.what !== 'ward' || part.who !== 'opponent') return false;
      return picked && msg('reasons.cast.unshields', { card: cardName(picked), mayBeStopped });
    case 'return':
      return isOwn && picked && msg('reasons.cast.returns', { card: cardName(picked), plays: playsGained() });
    case 'draw': {
      const count = amountFor(view, part, view.seat, view.seat);
      return isOwn && count <= cardsLeftToDraw(view) && msg('reasons.cast.draws', { count, isFree });
    }
    case 'scry': {
      const count = Math.min(part.amount, view.drawPileSize || view.discardPile.length);
      return isOwn && count > 0 && msg('reasons.cast.scries', { count, isFree });
    }
    case 'gainPlays':
      return isOwn && msg('reasons.cast.gainsPlays', { plays: playsGained() });
    case 'summon':
      return isOwn && msg('reasons.cast.summons');
    default:
      return false;
  }
}

function whySummon(view: SeatView, color: Color): Message {
  const { collection, winningColors } = view.seats[view.seat];
  if (winningColors.includes(color)) return msg('reasons.summon.wins');
  if (view.seats.some((rival) => rival.winningColors.includes(color))) return msg('reasons.summon.blocks');
  const facts = { color: colorName(color), have: countOf(collection, color) + 1, size: view.setSizes[color] };
  return msg(facts.have <= facts.size ? 'reasons.summon.grows' : 'reasons.summon.denies', facts);
}

/** One line on what a move does for the seat. It states only what the seat's own view shows to be so. */
export function reasonFor(view: SeatView, move: Move): Message {
  switch (move.type) {
    case 'capture':
    case 'moveWild':
      return whyCollect(view, move);
    case 'bank':
      return whyBank(view, move.card);
    case 'conjure':
      return msg(`reasons.conjure.${view.rules.captureBy}`);
    case 'attack':
      return whyAttack(view, move);
    case 'setWard':
      return whySetWard(view, move.card);
    case 'cast':
      return whyCast(view, move) || msg('reasons.cast.onBalance');
    case 'discard':
      return whyShed(view) ?? whyDiscard(view, move.card);
    case 'endTurn':
      if (view.playsLeft === 0) return msg('reasons.endTurn.noPlays');
      return msg(view.hand.length === 0 ? 'reasons.endTurn.noCards' : 'reasons.endTurn.keep');
    case 'defend':
      return whyDefend(view, move.ward);
    case 'react':
      if (move.reaction !== null) return msg('reasons.react.stops');
      return view.moves.some((other) => other.type === 'react' && other.reaction !== null)
        ? msg('reasons.react.keep')
        : msg('reasons.react.none');
    case 'pay':
      return whyPay(view);
    case 'discardDown':
    case 'pick':
      return msg(isToBeLost(openTask(view)) ? 'reasons.pick.leastMissed' : 'reasons.pick.mostUseful');
    case 'summon':
      return whySummon(view, move.color);
    case 'goOn':
    case 'keep':
    case 'concede':
      return msg(`reasons.${move.type}`);
  }
}
