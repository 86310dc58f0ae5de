import { isCataclysm, type CardId } from '@shared/cards';
import { COLORS, type Color } from '@shared/colors';
import type { Move } from '@shared/digital/moves';
import type { Task } from '@shared/digital/position';
import type { Conjured, Seat } from '@shared/table';
import { completeColors, exposedCards, isShielded, isWild, looseCards } from '../table/sets';
import { opponentsOf, totalValue } from '../table/table';
import { discardPlays, playsLeft } from '../table/turns';
import { capturePlays, mayCapture } from '../table/zone';
import { cardMoves, type CardMoves } from './card-moves';
import { isManaOnly, openTask, type Game } from './game';
import { summonableColors, topCards } from './piles';

/** A custom deck can put thousands of combinations in one hand. The rest are legal, but not listed. */
const MOST_COMBINATIONS = 64;

const END_TURN: Move = { type: 'endTurn' };

/** The wards that a seat could spend, set up or in the hand. */
export function spendableWards(game: Game, seat: Seat): CardId[] {
  const deck = cardMoves(game.cards);
  const wards = game.seats[seat].wards.slice();
  for (const card of game.hands[seat])
    if (deck[card].type === 'ward' && !isManaOnly(game, card)) wards.push(card);
  return wards;
}

function answersTo(game: Game, task: Task): Move[] {
  switch (task.type) {
    case 'defend': {
      const moves: Move[] = [{ type: 'defend', ward: null }];
      for (const ward of spendableWards(game, task.seat)) moves.push({ type: 'defend', ward });
      return moves;
    }
    case 'pay':
      return [{ type: 'pay', cards: null }];
    case 'discardDown':
      return game.hands[task.seat].map((card) => ({ type: 'discardDown', cards: [card] }));
    case 'drop':
      return exposedCards(game, task.seat).map(({ card }) => ({ type: 'drop', card }));
    case 'scry':
      return topCards(game, task.count)
        .filter((card) => !isCataclysm(game.cards[card]))
        .map((card) => ({ type: 'keep', card }));
    case 'summon':
      return summonableColors(game).map((color) => ({ type: 'summon', color }));
    case 'draw':
    case 'passTurn':
      return [];
  }
}

function addCaptures(
  game: Game,
  moves: Move[],
  { cost, captures }: CardMoves,
  conjured: Conjured | undefined,
  mana: number,
): void {
  if (cost > mana || capturePlays(game, conjured) > playsLeft(game)) return;
  for (const capture of captures) moves.push(capture);
}

/** Smallest first, so that every single enhancement is listed. */
function combinations(cards: readonly CardId[], most: number): CardId[][] {
  const found: CardId[][] = [[]];
  for (let index = 0; index < found.length && found.length < MOST_COMBINATIONS; index++) {
    const chosen = found[index];
    if (chosen.length === most) break;
    const from = chosen.length === 0 ? 0 : cards.indexOf(chosen[chosen.length - 1]) + 1;
    for (let next = from; next < cards.length; next++) found.push([...chosen, cards[next]]);
  }
  return found;
}

function addAttacks(game: Game, moves: Move[], card: CardId, targets: readonly (Seat | null)[]): void {
  const deck = cardMoves(game.cards);
  const usable: CardId[] = [];
  for (const held of game.hands[game.active]) {
    const { type } = deck[held];
    if ((type === 'amplify' || type === 'echo') && !isManaOnly(game, held)) usable.push(held);
  }
  const colors: (Color | null)[] = [null];
  for (const { color } of game.seats[game.active].collection) if (!colors.includes(color)) colors.push(color);
  for (const enhancements of combinations(usable, playsLeft(game) - 1)) {
    for (const color of colors)
      for (const target of targets) moves.push({ type: 'attack', card, enhancements, color, target });
  }
}

/** The uses of an action card that take a play. */
function addActions(game: Game, moves: Move[], card: CardId): void {
  const { effect } = game.cards[card];
  switch (effect.type) {
    case 'attack':
      return addAttacks(
        game,
        moves,
        card,
        effect.targets === 'all' ? [null] : opponentsOf(game, game.active),
      );
    case 'ward':
      moves.push({ type: 'setWard', card });
      return;
    case 'summon':
      moves.push({ type: 'cast', card });
      return;
    case 'resurrection':
      for (const take of game.seats[game.active].pool) moves.push({ type: 'resurrect', card, take });
      return;
    case 'dispel':
      for (const other of opponentsOf(game, game.active))
        for (const take of game.seats[other].wards) moves.push({ type: 'dispel', card, take });
      return;
    case 'steal':
      for (const other of opponentsOf(game, game.active))
        for (const held of exposedCards(game, other)) moves.push({ type: 'steal', card, take: held.card });
      return;
    case 'swap': {
      const own = looseCards(game, game.active);
      if (own.length === 0) return;
      for (const other of opponentsOf(game, game.active)) {
        for (const held of exposedCards(game, other))
          for (const give of own) moves.push({ type: 'swap', card, give: give.card, take: held.card });
      }
      return;
    }
    case 'usurp':
      for (const target of opponentsOf(game, game.active)) {
        for (const color of completeColors(game, game.seats[target].collection)) {
          if (!isShielded(game, target, color)) moves.push({ type: 'usurp', card, target, color });
        }
      }
      return;
    default:
  }
}

/** The moves of the seat that the game is waiting on, but for `freeMoves`. Payments are listed as suggested. */
export function legalMoves(game: Game): Move[] {
  if (game.result) return [];
  const task = openTask(game);
  if (task) return answersTo(game, task);

  const seat = game.active;
  const deck = cardMoves(game.cards);
  const plays = playsLeft(game);
  const mayDiscard = plays >= discardPlays(game);
  const mana = totalValue(game, game.seats[seat].pool);
  const moves: Move[] = [];
  for (const card of game.hands[seat]) {
    const its = deck[card];
    const { type } = its;
    const isFree = type === 'insight' || type === 'scry';
    if (isFree && !isManaOnly(game, card)) moves.push(its.cast);
    if (mayDiscard) moves.push(its.discard);
    if (plays === 0) continue;
    moves.push(its.lay);
    if (its.captures.length > 0) addCaptures(game, moves, its, undefined, mana);
    else if (type !== 'mana' && !isFree && !isManaOnly(game, card)) addActions(game, moves, card);
  }
  for (const conjured of game.zone)
    if (mayCapture(game, seat, conjured)) addCaptures(game, moves, deck[conjured.card], conjured, mana);
  moves.push(END_TURN);
  return moves;
}

/** Moving a wild and conceding: always on offer, so a player choosing at random must leave them out. */
export function freeMoves(game: Game): Move[] {
  if (game.result) return [];
  const moves: Move[] = [];
  for (const { card, color: current } of openTask(game) ? [] : game.seats[game.active].collection) {
    if (isWild(game, card))
      for (const color of COLORS) if (color !== current) moves.push({ type: 'moveWild', card, color });
  }
  moves.push({ type: 'concede', endsGame: false });
  return moves;
}
