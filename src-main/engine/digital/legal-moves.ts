import { colorsOf, isCataclysm, type CardId } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { Move } from '@shared/play/digital/moves';
import type { Task } from '@shared/play/digital/position';
import type { AimedLike } from '@shared/play/digital/view';
import type { Seat } from '@shared/play/table';
import { legalPicks } from '../effects/aiming';
import { choicesFor } from '../effects/move-cards';
import { countOf, isWild } from '../table/sets';
import { opponentsOf, totalValue } from '../table/table';
import { castPlays, discardPlays, playsLeft } from '../table/turns';
import { blockingClaim, capturePlays, mayCapture } from '../table/zone';
import { cardMoves, type CardMoves } from './card-moves';
import { reactionsTo } from './casting';
import { isManaOnly, openTask, type Game } from './game';
import { colorsInHand, recoverable, summonableColors, topCards } from './piles';

/** A custom deck can put thousands of combinations in one hand. The rest are legal, but not listed. */
const MOST_COMBINATIONS = 64;

/** Past this many ways to use one attack card, enhancements are listed with the strongest color only. */
const MOST_ATTACKS = 1000;
/** Past this many moves, a card that is aimed like one already listed is not listed again. */
const MOST_MOVES = 3000;

const END_TURN: Move = { type: 'endTurn' };
const UNAIMED = [null];

/** The wards that a seat could spend, set up or in the hand. */
export function spendableWards(game: Game, seat: Seat): CardId[] {
  const deck = cardMoves(game.cards);
  const wards = game.seats[seat].wards.slice();
  for (const card of game.hands[seat])
    if (deck[card].kind === 'defense' && !isManaOnly(game, card)) wards.push(card);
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
    case 'pick':
      return choicesFor(game, task).map((card) => ({ type: 'pick', card }));
    case 'pickHeld':
    case 'setAside':
      return game.hands['owner' in task ? task.owner : task.seat].map((card) => ({ type: 'pick', card }));
    case 'look':
      return [{ type: 'goOn' }];
    case 'unveil':
      return colorsInHand(game, task.seat).map((card) => ({ type: 'pick', card }));
    case 'recover':
      return recoverable(game, task).map((card) => ({ type: 'pick', card }));
    case 'react':
      return [null, ...reactionsTo(game, task)].map((reaction) => ({ type: 'react', reaction }));
    case 'scry':
      return topCards(game, task.count)
        .filter((card) => !isCataclysm(game.cards[card]))
        .map((card) => ({ type: 'keep', card }));
    case 'summon':
      return summonableColors(game).map((color) => ({ type: 'summon', color }));
    case 'draw':
    case 'passTurn':
    case 'passLeft':
    case 'swapHands':
    case 'nextPart':
      return [];
  }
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
  for (const held of game.hands[game.active])
    if (deck[held].kind === 'enhancement' && !isManaOnly(game, held)) usable.push(held);
  const colors: (Color | null)[] = [null];
  const { collection } = game.seats[game.active];
  for (const { color } of collection) if (!colors.includes(color)) colors.push(color);
  const ways = combinations(usable, playsLeft(game) - 1);
  const power = (color: Color | null): number => (color ? countOf(collection, color) : 0);
  const enhanced =
    ways.length * colors.length * targets.length > MOST_ATTACKS
      ? colors.toSorted((a, b) => power(b) - power(a)).slice(0, 1)
      : colors;
  for (const enhancements of ways) {
    for (const color of enhancements.length > 0 ? enhanced : colors)
      for (const target of targets) moves.push({ type: 'attack', card, enhancements, color, target });
  }
}

/** While moves are listed: the cards whose aims are among them, and those that were left to one of these. */
interface Aims {
  listed: CardId[];
  aimedLike?: AimedLike;
}

/** The ways to use a card for its action. */
function addActions(game: Game, moves: Move[], card: CardId, its: CardMoves, aims: Aims): void {
  if (its.kind === 'defense') return void moves.push(its.setWard);
  if (its.cast) return void moves.push(its.cast);
  if (moves.length > MOST_MOVES) {
    const twin = aims.listed.find((listed) => cardMoves(game.cards)[listed].aiming === its.aiming);
    if (twin !== undefined && aims.aimedLike) aims.aimedLike[card] = twin;
    if (twin !== undefined) return;
  }
  aims.listed.push(card);
  const opponents = its.isAimed ? opponentsOf(game, game.active) : UNAIMED;
  if (its.kind === 'attack') return addAttacks(game, moves, card, opponents);
  for (const target of opponents)
    for (const picks of legalPicks(game, game.active, target, its.targets))
      moves.push({ type: 'cast', card, target, picks });
}

/**
 * The moves of the seat that the game is waiting on, but for `freeMoves`. Payments are listed as suggested. A card
 * whose aims are left out, in a hand of very many, is entered in `aimedLike`.
 */
export function legalMoves(game: Game, aimedLike?: AimedLike): Move[] {
  if (game.result) return [];
  const task = openTask(game);
  if (task) return answersTo(game, task);

  const seat = game.active;
  const deck = cardMoves(game.cards);
  const plays = playsLeft(game);
  const mayDiscard = plays >= discardPlays(game);
  const mana = totalValue(game, game.seats[seat].pool);
  const mayCaptureHeld = capturePlays(game, undefined) <= plays;
  const mayConjure = !blockingClaim(game, seat);
  const moves: Move[] = [];
  const aims: Aims = { listed: [], aimedLike };
  for (const card of game.hands[seat]) {
    const its = deck[card];
    const isFree = castPlays(game, its.kind) === 0;
    if (isFree && !isManaOnly(game, card)) addActions(game, moves, card, its, aims);
    if (mayDiscard) moves.push(its.discard);
    if (plays === 0) continue;
    if (mayConjure || its.lay.type === 'bank') moves.push(its.lay);
    if (its.hasOwnAction) {
      if (!isFree && !isManaOnly(game, card)) addActions(game, moves, card, its, aims);
    } else if (mayCaptureHeld && its.cost <= mana) for (const capture of its.captures) moves.push(capture);
  }
  for (const conjured of game.zone) {
    const { cost, captures } = deck[conjured.card];
    if (cost <= mana && mayCapture(game, seat, conjured) && capturePlays(game, conjured) <= plays)
      for (const capture of captures) moves.push(capture);
  }
  moves.push(END_TURN);
  return moves;
}

/** Moving a wild and conceding: always on offer, so a player choosing at random must leave them out. */
export function freeMoves(game: Game): Move[] {
  if (game.result) return [];
  const moves: Move[] = [];
  for (const { card, color: current } of openTask(game) ? [] : game.seats[game.active].collection) {
    if (isWild(game, card))
      for (const color of colorsOf(game.cards[card]))
        if (color !== current) moves.push({ type: 'moveWild', card, color });
  }
  moves.push({ type: 'concede', endsGame: false });
  return moves;
}
