import { isCataclysm } from '@shared/game/cards';
import type { Task } from '@shared/play/digital/position';
import { choicesFor } from '../effects/move-cards';
import { payableCards } from '../table/payment';
import { cardsToDraw, duskFalls, nextSeat, passTurnTo, skipTurns } from '../table/turns';
import { duskResult, endGame, hasWinningSets, winBySets } from '../table/winning';
import { finishPick, finishScry, finishSummon, payDebt } from './answers';
import { resolve, strike } from './casting';
import { openTask, type Game } from './game';
import { passLeft, swapHands } from './hands';
import { colorsInHand, draw, recoverable, summonableColors, topCards } from './piles';

/** O22, R12: only the active player wins. */
function callWin(game: Game): boolean {
  const wins = hasWinningSets(game, game.active);
  if (wins) winBySets(game, game.active);
  return wins;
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
  skipTurns(game);
  const next = nextSeat(game);
  if (duskFalls(game, next)) return endGame(game, duskResult(game));
  passTurnTo(game, next);
  startTurn(game);
}

function needsAnswer(game: Game, task: Task): boolean {
  switch (task.type) {
    case 'draw':
    case 'passTurn':
    case 'passLeft':
    case 'swapHands':
    case 'nextPart':
      return false;
    case 'defend':
    case 'react':
      // Always asked, so that nobody learns who holds a ward or a reaction (R14, R30).
      return true;
    case 'unveil':
      return colorsInHand(game, task.seat).length > 0;
    case 'recover':
      return recoverable(game, task).length > 0;
    case 'setAside':
      return game.hands[task.seat].length > 0;
    case 'look':
      return game.hands[task.owner].length > 0;
    case 'pickHeld':
      return task.count > 0 && game.hands[task.owner].length > 0;
    case 'pay':
      return task.amount > 0 && payableCards(game, task).length > 0;
    case 'discardDown':
      return game.hands[task.seat].length > task.keep;
    case 'pick':
      return !task.all && choicesFor(game, task).length > 0;
    case 'scry':
      return topCards(game, task.count).some((card) => !isCataclysm(game.cards[card]));
    case 'summon':
      return summonableColors(game).length > 0;
  }
}

/** A task that leaves nothing to choose. */
function carryOut(game: Game, task: Task): void {
  if (task.type === 'draw') {
    const cataclysm = draw(game, task);
    if (cataclysm !== null) strike(game, task.seat, cataclysm);
  } else if (task.type === 'passTurn') passTurn(game);
  else if (task.type === 'nextPart')
    resolve(game, task.seat, task.card, { target: task.target, picks: [] }, task.part, task.warding);
  else if (task.type === 'passLeft') passLeft(game, task.seat);
  else if (task.type === 'swapHands') swapHands(game, task);
  else if (task.type === 'scry') finishScry(game, task, null);
  else if (task.type === 'summon') finishSummon(game, task.seat, null);
  else if (task.type === 'pick') finishPick(game, task, choicesFor(game, task));
  else if (task.type === 'pay' && task.amount > 0) payDebt(game, task, []);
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
