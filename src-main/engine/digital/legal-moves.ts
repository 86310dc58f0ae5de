import { isCataclysm, type CardId } from '@shared/cards';
import { COLORS, type Color } from '@shared/colors';
import type { Move } from '@shared/digital/moves';
import type { Task } from '@shared/digital/position';
import type { Conjured, Seat } from '@shared/table';
import { completeColors, exposedCards, isShielded, isWild, looseCards } from '../table/sets';
import { opponentsOf, totalValue } from '../table/table';
import { discardPlays, playsLeft } from '../table/turns';
import { capturePlays, mayCapture } from '../table/zone';
import { isManaOnly, openTask, type Game } from './game';
import { summonableColors, topCards } from './piles';

/** A custom deck can put thousands of combinations in one hand. The rest are legal, but not listed. */
const MOST_COMBINATIONS = 64;

/** The wards that a seat could spend, set up or in the hand. */
export function spendableWards(game: Game, seat: Seat): CardId[] {
  const held = game.hands[seat].filter(
    (card) => game.cards[card].effect.type === 'ward' && !isManaOnly(game, card),
  );
  return [...game.seats[seat].wards, ...held];
}

function answersTo(game: Game, task: Task): Move[] {
  switch (task.type) {
    case 'defend':
      return [null, ...spendableWards(game, task.seat)].map((ward) => ({ type: 'defend', ward }));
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
  card: CardId,
  conjured: Conjured | undefined,
  mana: number,
): void {
  const { effect } = game.cards[card];
  if (effect.type !== 'color' && effect.type !== 'wild') return;
  if (effect.cost > mana || capturePlays(game, conjured) > playsLeft(game)) return;
  if (effect.type === 'color') moves.push({ type: 'capture', card, color: effect.color, pay: null });
  else for (const color of COLORS) moves.push({ type: 'capture', card, color, pay: null });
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
  const usable = game.hands[game.active].filter((held) => {
    const { type } = game.cards[held].effect;
    return (type === 'amplify' || type === 'echo') && !isManaOnly(game, held);
  });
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
  const plays = playsLeft(game);
  const mayDiscard = plays >= discardPlays(game);
  const mana = totalValue(game, game.seats[seat].pool);
  const moves: Move[] = [];
  for (const card of game.hands[seat]) {
    const { type } = game.cards[card].effect;
    if ((type === 'insight' || type === 'scry') && !isManaOnly(game, card))
      moves.push({ type: 'cast', card });
    if (mayDiscard) moves.push({ type: 'discard', card });
    if (plays === 0) continue;
    if (type === 'color' || type === 'wild') {
      moves.push({ type: 'conjure', card });
      addCaptures(game, moves, card, undefined, mana);
    } else {
      moves.push({ type: 'bank', card });
      if (type !== 'mana' && !isManaOnly(game, card)) addActions(game, moves, card);
    }
  }
  for (const conjured of game.zone)
    if (mayCapture(game, seat, conjured)) addCaptures(game, moves, conjured.card, conjured, mana);
  moves.push({ type: 'endTurn' });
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
