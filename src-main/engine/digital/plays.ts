import { costOf, type CardId } from '@shared/cards';
import type { Move, MoveOf } from '@shared/digital/moves';
import type { Seat } from '@shared/table';
import type { Debt } from '@shared/table-view';
import { attackPower } from '../table/attack';
import { findCollected, handOver, moveWild } from '../table/sets';
import { opponentsOf, remove } from '../table/table';
import { usurp } from '../table/tricks';
import { discardPlays } from '../table/turns';
import { capturePlays, collect, conjure, findConjured } from '../table/zone';
import { settle } from './answers';
import { cardMoves } from './card-moves';
import { isManaOnly, type Game } from './game';
import { runOut, takeFromHand, takeIntoHandOpenly } from './piles';

/** O7, O8: how many of the turn's plays a move uses. */
export function playsFor(game: Game, move: Move): number {
  switch (move.type) {
    case 'bank':
    case 'conjure':
    case 'setWard':
    case 'steal':
    case 'swap':
    case 'usurp':
    case 'resurrect':
    case 'dispel':
      return 1;
    case 'capture':
      return capturePlays(game, findConjured(game, move.card));
    case 'attack':
      return 1 + move.enhancements.length;
    case 'cast':
      return game.cards[move.card].effect.type === 'summon' ? 1 : 0;
    case 'discard':
      return discardPlays(game);
    default:
      return 0;
  }
}

export function activationDebt(game: Game, card: CardId): Debt {
  return { seat: game.active, to: null, amount: costOf(game.cards[card]) };
}

/** R17 */
function layDown(game: Game, card: CardId): void {
  takeFromHand(game, game.active, card);
  game.played.push(card);
}

function conjureFromHand(game: Game, seat: Seat, card: CardId): void {
  takeFromHand(game, seat, card);
  conjure(game, seat, card);
  game.events?.push({ type: 'conjured', seat, card });
}

function bank(game: Game, seat: Seat, card: CardId): void {
  takeFromHand(game, seat, card);
  game.seats[seat].pool.push(card);
  const isAction = cardMoves(game.cards)[card].type !== 'mana';
  if (game.rules.bankedActions === 'stayMana' && isAction && !isManaOnly(game, card))
    game.manaOnly.push(card);
  game.events?.push({ type: 'banked', seat, card });
}

function capture(game: Game, seat: Seat, { card, color, pay }: MoveOf<'capture'>): void {
  if (!findConjured(game, card)) conjureFromHand(game, seat, card);
  const paid = settle(game, activationDebt(game, card), pay);
  collect(game, seat, card, color);
  game.events?.push({ type: 'captured', seat, card, color, paid });
}

function attack(game: Game, seat: Seat, move: MoveOf<'attack'>): void {
  const { card, enhancements, color } = move;
  const power = attackPower(game, seat, move);
  const targets = move.target === null ? opponentsOf(game, seat) : [move.target];
  layDown(game, card);
  for (const enhancement of enhancements) layDown(game, enhancement);
  game.events?.push({ type: 'attacked', seat, card, enhancements, color, power, targets });
  for (const target of targets.toReversed())
    game.tasks.push({ type: 'defend', seat: target, card, power, color });
}

function cast(game: Game, seat: Seat, card: CardId): void {
  const { effect } = game.cards[card];
  layDown(game, card);
  game.events?.push({ type: 'cast', seat, card });
  if (effect.type === 'insight') {
    game.tasks.push({ type: 'draw', seat, count: effect.draw, ranOut: false });
  } else if (effect.type === 'scry') {
    if (game.drawPile.length === 0) runOut(game, false);
    game.tasks.push({ type: 'scry', seat, card, count: Math.min(effect.look, game.drawPile.length) });
  } else {
    game.tasks.push({ type: 'summon', seat, card });
  }
}

function takeColor(game: Game, seat: Seat, move: MoveOf<'steal' | 'swap'>): void {
  const { card, take: taken } = move;
  const from = findCollected(game, taken)?.seat ?? seat;
  layDown(game, card);
  handOver(game, from, seat, taken);
  if (move.type === 'swap') {
    handOver(game, seat, from, move.give);
    game.events?.push({ type: 'swapped', seat, card, from, given: move.give, taken });
  } else {
    game.events?.push({ type: 'stole', seat, card, from, taken });
  }
}

/** Applies a checked move of the active player. */
export function makePlay(game: Game, move: Move): void {
  const seat = game.active;
  game.playsUsed += playsFor(game, move);
  switch (move.type) {
    case 'bank':
      return bank(game, seat, move.card);
    case 'conjure':
      return conjureFromHand(game, seat, move.card);
    case 'capture':
      return capture(game, seat, move);
    case 'attack':
      return attack(game, seat, move);
    case 'cast':
      return cast(game, seat, move.card);
    case 'steal':
    case 'swap':
      return takeColor(game, seat, move);
    case 'moveWild':
      moveWild(game, seat, move.card, move.color);
      game.events?.push({ type: 'wildMoved', seat, card: move.card, color: move.color });
      return;
    case 'setWard':
      takeFromHand(game, seat, move.card);
      game.seats[seat].wards.push(move.card);
      game.events?.push({ type: 'wardSet', seat, card: move.card });
      return;
    case 'usurp': {
      layDown(game, move.card);
      const taken = usurp(game, move.target, seat, move.color);
      game.events?.push({
        type: 'usurped',
        seat,
        card: move.card,
        from: move.target,
        color: move.color,
        taken,
      });
      return;
    }
    case 'resurrect':
      layDown(game, move.card);
      remove(game.seats[seat].pool, move.take);
      remove(game.manaOnly, move.take);
      takeIntoHandOpenly(game, seat, move.take);
      game.events?.push({ type: 'resurrected', seat, card: move.card, taken: move.take });
      return;
    case 'dispel': {
      layDown(game, move.card);
      const from = game.seats.findIndex(({ wards }) => wards.includes(move.take));
      remove(game.seats[from].wards, move.take);
      game.discardPile.push(move.take);
      game.events?.push({ type: 'dispelled', seat, card: move.card, from, taken: move.take });
      return;
    }
    case 'discard':
      takeFromHand(game, seat, move.card);
      game.discardPile.push(move.card);
      game.events?.push({ type: 'discarded', seat, cards: [move.card], reason: 'choice' });
      return;
    case 'endTurn':
      game.tasks.push({ type: 'passTurn', seat });
      if (game.hands[seat].length > game.rules.handLimit)
        game.tasks.push({ type: 'discardDown', seat, card: null, keep: game.rules.handLimit });
      return;
    default:
      throw new Error(`${move.type} is not a play`);
  }
}
