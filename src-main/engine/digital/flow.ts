import { isCataclysm } from '@shared/cards';
import type { Task } from '@shared/digital/position';
import { payableCards } from '../table/payment';
import { exposedCards, moveWild } from '../table/sets';
import { cardsToDraw, duskFalls, nextSeat, passTurnTo } from '../table/turns';
import { bestWildMoves, duskResult, hasWinningSets } from '../table/winning';
import { finishScry, finishSummon } from './answers';
import { endGame, openTask, type Game } from './game';
import { draw, summonableColors, topCards } from './piles';

/** O22, R12: only the active player wins, and the wilds are placed to show it. */
function callWin(game: Game): boolean {
  const seat = game.active;
  const { collection } = game.seats[seat];
  if (!hasWinningSets(game, collection)) return false;
  for (const { card, color } of bestWildMoves(game, collection)) {
    moveWild(game, seat, card, color);
    game.events?.push({ type: 'wildMoved', seat, card, color });
  }
  endGame(game, { reason: 'sets', winners: [seat] });
  return true;
}

export function startTurn(game: Game): void {
  const seat = game.active;
  game.events?.push({ type: 'turnStarted', seat, round: game.round });
  if (callWin(game)) return;
  game.tasks.push({
    type: 'draw',
    seat,
    count: cardsToDraw(game, game.hands[seat].length === 0),
    ranOut: false,
  });
}

function passTurn(game: Game): void {
  game.events?.push({ type: 'turnEnded', seat: game.active });
  if (game.played.length > 0) {
    for (const card of game.played) game.discardPile.push(card);
    game.played = [];
  }
  const next = nextSeat(game);
  if (duskFalls(game, next)) return endGame(game, duskResult(game));
  passTurnTo(game, next);
  startTurn(game);
}

function needsAnswer(game: Game, task: Task): boolean {
  switch (task.type) {
    case 'draw':
    case 'passTurn':
      return false;
    case 'defend':
      // Always asked, so that nobody learns who holds a ward (R14).
      return true;
    case 'pay':
      return task.amount > 0 && payableCards(game, task).length > 0;
    case 'discardDown':
      return game.hands[task.seat].length > task.keep;
    case 'drop':
      return exposedCards(game, task.seat).length > 0;
    case 'scry':
      return topCards(game, task.count).some((card) => !isCataclysm(game.cards[card]));
    case 'summon':
      return summonableColors(game).length > 0;
  }
}

function carryOut(game: Game, task: Task): void {
  if (task.type === 'draw') draw(game, task);
  else if (task.type === 'passTurn') passTurn(game);
  else if (task.type === 'scry') finishScry(game, task, null);
  else if (task.type === 'summon') finishSummon(game, task.seat, null);
  else if (task.type === 'pay' && task.amount > 0) {
    game.events?.push({ type: 'paid', seat: task.seat, to: task.to, amount: task.amount, cards: [] });
  }
}

/** Works through the tasks until someone must choose, or the game ends. */
export function runOn(game: Game): void {
  for (let task = openTask(game); task; task = openTask(game)) {
    if (needsAnswer(game, task)) return;
    game.tasks.pop();
    carryOut(game, task);
  }
  if (!game.result) callWin(game);
}
