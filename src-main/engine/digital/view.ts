import type { CardId } from '@shared/game/cards';
import type { AimedLike, PublicView, SeatView } from '@shared/play/digital/view';
import type { Seat } from '@shared/play/table';
import { tableView } from '../table/view';
import { openTask, waitingOn, type Game } from './game';
import { peekedAt } from './hands';
import { freeMoves, legalMoves } from './legal-moves';
import { summonableColors, topCards } from './piles';

/** R29, R34: for each hand, the cards that `seat` knows to be in it. For its own, those that everyone knows of. */
export function knownInHands(game: Game, seat: Seat | null): CardId[][] {
  const known = game.seen && seat !== null ? game.shown.concat(game.seen[seat]) : game.shown;
  return game.hands.map((hand) => (known.length === 0 ? [] : known.filter((card) => hand.includes(card))));
}

/** R24 */
export function publicView(game: Game): PublicView {
  return Object.assign(tableView(game), {
    handSizes: game.hands.map((hand) => hand.length),
    shown: knownInHands(game, null),
    drawPileSize: game.drawPile.length,
    discardPile: game.discardPile.slice(),
    played: game.played.slice(),
    struck: game.struck.slice(),
    manaOnly: game.manaOnly.slice(),
    tasks: game.tasks.slice(),
    waitingOn: waitingOn(game),
  });
}

export function seatView(game: Game, seat: Seat): SeatView {
  const isAsked = waitingOn(game) === seat;
  const task = isAsked ? openTask(game) : undefined;
  const peeked = peekedAt(task);
  const aimedLike: AimedLike = {};
  return Object.assign(publicView(game), {
    seat,
    hand: game.hands[seat].slice(),
    shown: knownInHands(game, seat),
    buried: game.buriedBy.map((by, depth) => (by === seat ? game.drawPile[depth] : null)),
    scrying: task?.type === 'scry' ? topCards(game, task.count) : [],
    peeking: peeked === null ? [] : game.hands[peeked].slice(),
    summonable: task?.type === 'summon' ? summonableColors(game) : [],
    moves: isAsked ? [...legalMoves(game, aimedLike), ...freeMoves(game)] : [],
    aimedLike,
  });
}
