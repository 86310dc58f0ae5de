// The moves that a proof must consider. None depends on where a hidden card really lies.
import type { CardId } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import type { Task } from '@shared/play/digital/position';
import { stops } from '@shared/game/effects';
import type { Part } from '@shared/game/effects/parts';
import type { Seat } from '@shared/play/table';
import type { Debt } from '@shared/play/table-view';
import { cardMoves } from '../engine/digital/card-moves';
import { isManaOnly, openTask, type Game } from '../engine/digital/game';
import { freeMoves, legalMoves } from '../engine/digital/legal-moves';
import { likenessOf } from '../engine/digital/likeness';
import { paymentsOf } from '../engine/digital/payments';
import { findColor } from '../engine/digital/piles';
import { colorToJoin } from '../engine/effects/move-cards';
import { isWild } from '../engine/table/sets';
import { activationDebt } from '../engine/table/zone';

/** What these parts do depends on hidden cards, so no sure win can rest on them. */
const CHANCY: Part['does'][] = ['draw', 'scry', 'unveil', 'discardDown'];
/** The likeliest to win come first. */
const PLAYS: Move['type'][] = ['capture', 'cast', 'bank', 'attack'];

/** Every card with a designer's steps counts as chancy, since `isHopeless` cannot tell what one might do. */
export function isChancy(game: Game, card: CardId): boolean {
  return (
    'steps' in game.cards[card].effect ||
    cardMoves(game.cards)[card].parts.some(({ does }) => CHANCY.includes(does))
  );
}

function distinct<T>(items: readonly T[], key: (item: T) => unknown): T[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}

/** A pool of many different cards can pay in millions of ways. A win that needs another of them goes unproved. */
const MOST_OWN_PAYMENTS = 50;

/** The first few with no card to spare. */
export function firstPayments(game: Game, debt: Debt, most = MOST_OWN_PAYMENTS): CardId[][] {
  const payments: CardId[][] = [];
  for (const cards of paymentsOf(game, debt, true)) if (payments.push(cards) === most) break;
  return payments;
}

function isWorthTrying(game: Game, move: Move): boolean {
  if (move.type === 'cast') {
    const summons = cardMoves(game.cards)[move.card].parts.some(({ does }) => does === 'summon');
    const isSure = !summons || game.discardPile.some((card) => game.cards[card].effect.type === 'color');
    return isSure && !isChancy(game, move.card);
  }
  if (move.type === 'attack') return !isChancy(game, move.card);
  if (move.type !== 'capture' || !isWild(game, move.card)) return true;
  // A wild moves for free, so one color to capture it as is enough.
  return move.color === colorToJoin(game, game.active, game.cards[move.card]);
}

/** Discarding, setting up a ward and conjuring alone bring no win nearer, and are left out. */
export function* playsOf(game: Game, isWanted: (move: Move) => boolean = () => true): Generator<Move> {
  const hand = game.hands[game.active];
  const firsts = distinct(hand, (card) => likenessOf(game, card));
  const moves = legalMoves(game).filter(
    (move) =>
      'card' in move &&
      (firsts.includes(move.card) || !hand.includes(move.card)) &&
      isWanted(move) &&
      isWorthTrying(game, move),
  );
  for (const move of PLAYS.flatMap((type) => moves.filter((its) => its.type === type))) {
    if (move.type !== 'capture') yield move;
    else
      for (const pay of firstPayments(game, activationDebt(game, game.active, move.card)))
        yield { ...move, pay };
  }
}

/** Where a wild lies matters only to an attack's color, and to which cards are loose for a swap. */
export function needsWildsPlaced(game: Game, move: Move): boolean {
  if (move.type === 'attack') return move.color !== null;
  return move.type === 'cast' && cardMoves(game.cards)[move.card].parts.some(({ does }) => does === 'swap');
}

export function wildMovesOf(game: Game): Move[] {
  const deck = cardMoves(game.cards);
  const matters = game.hands[game.active].some(
    (card) => deck[card].kind === 'attack' || deck[card].parts.some(({ does }) => does === 'swap'),
  );
  return matters ? freeMoves(game).filter(({ type }) => type === 'moveWild') : [];
}

/** The solving player's own answers. Until a Summon is played, only the discard pile is known to hold a color. */
export function ownAnswersTo(game: Game, task: Task, seesPiles: boolean): Move[] {
  if (task.type === 'pay') return firstPayments(game, task).map((cards) => ({ type: 'pay', cards }));
  return legalMoves(game).filter(
    (move) =>
      move.type !== 'summon' || seesPiles || findColor(game, game.discardPile, move.color) !== undefined,
  );
}

function hiddenIn(game: Game, seat: Seat): CardId[] {
  return game.hands[seat].filter((card) => !game.shown.includes(card));
}

/** The cards whose place the active player does not know. */
export function unseenCards(game: Game): CardId[] {
  return [
    ...game.hands.flatMap((_, seat) => (seat === game.active ? [] : hiddenIn(game, seat))),
    ...game.drawPile.filter((_, depth) => game.buriedBy[depth] !== game.active),
  ];
}

/** Changes the deal so that a rival holds an unseen card, in place of `replaced`. No view changes. */
export function dealTo(game: Game, seat: Seat, card: CardId, replaced = hiddenIn(game, seat).at(-1)): void {
  const from = [...game.hands, game.drawPile].find((place) => place.includes(card));
  if (!from || replaced === undefined || from === game.hands[seat]) return;
  from[from.indexOf(card)] = replaced;
  game.hands[seat][game.hands[seat].indexOf(replaced)] = card;
}

/** The card that an answer spends, which its player must first be dealt if it is unseen. */
export function spentBy(move: Move): CardId | null {
  return move.type === 'defend' ? move.ward : move.type === 'react' ? move.reaction : null;
}

/** Every answer that a rival could give, holding whichever unseen cards suit them. Resistance comes first. */
export function* rivalAnswers(game: Game): Generator<Move> {
  const task = openTask(game);
  if (task?.type === 'pay') {
    for (const cards of paymentsOf(game, task, false)) yield { type: 'pay', cards };
  } else if (task?.type === 'defend' || task?.type === 'react') {
    const deck = cardMoves(game.cards);
    const shown = game.hands[task.seat].filter((card) => game.shown.includes(card));
    const held = [...shown, ...(hiddenIn(game, task.seat).length > 0 ? unseenCards(game) : [])].filter(
      (card) =>
        task.type === 'defend'
          ? deck[card].kind === 'defense'
          : deck[card].kind === 'reaction' && stops(game.cards[card].effect, deck[task.card].kind),
    );
    const usable = distinct(
      held.filter((card) => !isManaOnly(game, card)),
      (card) => 2 * likenessOf(game, card) + Number(shown.includes(card)),
    );
    if (task.type === 'react') for (const reaction of [...usable, null]) yield { type: 'react', reaction };
    else for (const ward of [...game.seats[task.seat].wards, ...usable, null]) yield { type: 'defend', ward };
  } else yield* legalMoves(game);
}
